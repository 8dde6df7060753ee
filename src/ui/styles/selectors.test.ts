import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const SOURCE = new URL('../../', import.meta.url);

const withoutArguments = (selector) => {
  const shorter = selector.replaceAll(/\([^()]*\)/g, '');
  return shorter === selector ? selector : withoutArguments(shorter);
};

const selectorsOf = (css) =>
  [...css.replaceAll(/\/\*.*?\*\//gs, '').matchAll(/([^{};]+)\{/g)]
    .flatMap(([, list]) => withoutArguments(list).split(','))
    .map((selector) => selector.trim());

const endsInBareTag = (selector) => /:has.*[\s>+~](\*|[a-z]+\d?)(:[\w:-]+)?$/s.test(selector);

const slowSelectorsOf = (css) => selectorsOf(css).filter(endsInBareTag);

test.each([
  ['.a:has(> .b + *) > svg {}', 1],
  ['@media (width < 1px) { .a, .b:has(:not(.c)) * {} }', 1],
  ['.a:has(> small) .b, .a > p:has(+ ul button), .a > span {}', 0],
])('%s has %i slow selectors', (css, count) => {
  expect(slowSelectorsOf(css)).toHaveLength(count);
});

test('no rule with :has() ends in a bare tag, which Chromium would restyle all over the page', () => {
  const sheets = readdirSync(SOURCE, { recursive: true }).filter((name) => name.endsWith('.css'));
  const css = sheets.map((name) => readFileSync(new URL(name, SOURCE), 'utf8')).join('\n');
  expect(css).toContain(':has(');
  expect(slowSelectorsOf(css)).toEqual([]);
});
