import { describe, expect, test } from 'vitest';
import { loadText, NAMESPACES } from './textFiles';
import { createTexts } from './texts';

const linesOf = (text, prefix = '') =>
  Object.entries(text).flatMap(([key, value]) =>
    typeof value === 'string' ? [[prefix + key, value]] : linesOf(value, `${prefix}${key}.`),
  );

/** A plural form may spell its count out, so `count` is free to differ. */
const blanksOf = (line) => new Set(line.match(/(?<=\{\{)(?!count\b)\w+/g));

describe.each(NAMESPACES)('the %s text', (namespace) => {
  test('fills in the same blanks in both languages, and leaves no line empty', async () => {
    const english = new Map(linesOf(await loadText('en', namespace)));
    for (const [key, line] of linesOf(await loadText('ru', namespace))) {
      const original = english.get(key.replace(/_(few|many)$/, '_other'));
      expect([key, blanksOf(line)]).toEqual([key, blanksOf(original)]);
      expect([key, line.trim(), original.trim()]).not.toContain('');
    }
  });
});

test('items have their names from the start, so that no window waits for them', async () => {
  expect((await createTexts('ru')).hasLoadedNamespace('items')).toBe(true);
});

test('a dash and a level stay on the line of the word before them', async () => {
  const texts = await createTexts('ru');
  await texts.loadNamespaces(['world', 'inventory']);
  expect(texts.t('world:map.level', { level: 2 })).toBe('уровень\u00a02');
  expect(texts.t('inventory:about.energy')).toContain('Кнопка\u00a0— под');
});
