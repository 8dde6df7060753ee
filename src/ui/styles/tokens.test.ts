import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { palette } from '@/art/palette';

test('the colour tokens are the palette, no more and no less', () => {
  const css = readFileSync(new URL('tokens.css', import.meta.url), 'utf8');
  const tokens = [...css.matchAll(/--([a-z-]+): (#\w+);/g)].map(([, name, colour]) => [
    name.replaceAll(/-(\w)/g, (_, letter) => letter.toUpperCase()),
    colour.toUpperCase(),
  ]);
  expect(Object.fromEntries(tokens)).toEqual(palette);
});
