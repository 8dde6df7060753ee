import { expect, test } from 'vitest';
import { contains } from '@/core/geometry';
import { ENEMY_IDS, HERO_IDS } from '../content/ids';
import { effectSheet } from './effects';
import { eventPictures } from './eventPictures';
import { backdropSheets, edgeSheets } from './fightSheets';
import { figureOf, figures } from './figures';
import { mapSheets } from './mapSheets';
import { heroVignettes, vignettes } from './vignettes';

test.each([...HERO_IDS, ...ENEMY_IDS])(
  '%s stands on the ground and has its face inside it',
  (id) => {
    const { bounds, draw } = figureOf(id);
    expect(draw()).not.toMatch(/NaN|undefined/);
    expect(Math.abs(bounds.y + bounds.height)).toBeLessThan(16);
    expect(contains(bounds, figures[id].face)).toBe(true);
  },
);

test('every other picture draws with sound numbers', () => {
  const sheets = [
    effectSheet,
    eventPictures,
    vignettes,
    ...[backdropSheets, edgeSheets, heroVignettes, mapSheets].flatMap(Object.values),
  ];
  const broken = sheets
    .flatMap(Object.entries)
    .filter(([, { draw }]) => /NaN|undefined/.test(draw()));
  expect(broken.map(([name]) => name)).toEqual([]);
});
