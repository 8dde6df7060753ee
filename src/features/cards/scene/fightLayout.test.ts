import { describe, expect, test } from 'vitest';
import { overlaps } from '@/core/geometry';
import { ENCOUNTERS } from '../content/encounters';
import { HERO_IDS } from '../content/ids';
import { fightLayout } from './fightLayout';
import { TERSE_BELOW } from './formations/stand';

const encounters = Object.values(ENCOUNTERS).flatMap((pools) => Object.values(pools).flat());
const PLAYFIELDS = [
  [270, 150],
  [266, 205],
  [274, 205],
  [292, 177],
  [292, 190],
  [292, 215],
  [332, 270],
  [332, 330],
  [362, 430],
  [520, 250],
  [740, 640],
  [760, 270],
  [1240, 326],
  [1240, 400],
  [1880, 700],
];

const around = ({ x, y }, width, height) => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
});

const collisions = (areas) =>
  areas.filter((one, index) => areas.slice(0, index).some((other) => overlaps(one, other)));

describe.each(PLAYFIELDS)('on a playfield of %i×%i', (width, height) => {
  const fights = HERO_IDS.flatMap((hero) =>
    encounters.map((enemies) => ({
      name: [hero, ...enemies].join(' '),
      ...fightLayout({ width, height }, hero, enemies),
    })),
  );
  const failing = (isWrong) => fights.filter(isWrong).map(({ name }) => name);
  const labelsOf = ({ hero, enemies, labels }) => [
    ...[hero, ...enemies].map((stand) => around(stand.plaque, stand.plaqueWidth, labels.plaque)),
    ...enemies.map((stand) => around(stand.telegraph, stand.telegraphWidth, labels.telegraph)),
  ];
  const isOutside = (area) =>
    area.x < 0 || area.y < 0 || area.x + area.width > width || area.y + area.height > height;

  test('every enemy has its own tap target of at least 44 px', () => {
    expect(
      failing(
        ({ hero, enemies }) => collisions([hero, ...enemies].map(({ area }) => area)).length > 0,
      ),
    ).toEqual([]);
    expect(
      failing(({ enemies }) => enemies.some(({ area }) => Math.min(area.width, area.height) < 44)),
    ).toEqual([]);
  });

  test('labels are 64 px wide, or else share out the whole playfield', () => {
    const leastFor = ({ enemies }) => Math.min(64, Math.floor(width / (enemies.length + 1)) - 6);
    expect(
      failing((fight) => labelsOf(fight).some((area) => area.width < leastFor(fight))),
    ).toEqual([]);
  });

  test.runIf(height >= 190)('every telegraph has room for its step’s name', () => {
    expect(
      failing(({ enemies }) => enemies.some(({ telegraphWidth }) => telegraphWidth < TERSE_BELOW)),
    ).toEqual([]);
  });

  test('labels are on the playfield, and clear of each other and of every enemy', () => {
    expect(failing((fight) => labelsOf(fight).some(isOutside))).toEqual([]);
    const inset = ({ area }) => ({ ...area, y: area.y + 1, height: area.height - 2 });
    expect(
      failing((fight) => collisions([...labelsOf(fight), ...fight.enemies.map(inset)]).length > 0),
    ).toEqual([]);
  });

  test('enemies stand in their order from left to right, below the horizon', () => {
    expect(
      failing(({ hero, enemies, horizon }) =>
        enemies.some(
          ({ plaque, feet }, index) =>
            feet.y <= horizon || plaque.x <= (enemies[index - 1] ?? hero).plaque.x,
        ),
      ),
    ).toEqual([]);
  });
});

test('five enemies on the smallest phone stand taller than a tap target', () => {
  const { enemies } = fightLayout({ width: 292, height: 177 }, 'ilya', Array(5).fill('imp'));
  expect(Math.min(...enemies.map(({ area }) => area.height))).toBeGreaterThan(64);
});
