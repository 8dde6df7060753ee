import { expect, test } from 'vitest';
import { range } from '@/core/collections';
import { digUntilDropLies } from '@/game/scenarios/mine';
import { gridOf, objectsOf } from '../rules/queries/ground';
import { arenaOf, mineOf } from '../stories/smallMine';
import { figureOf } from './furnish';

const fieldOf = (oreAt) =>
  mineOf(
    [
      '@@ .. .. .. .. .. .. ..',
      ...range(8).map((y) =>
        range(8)
          .map((x) => oreAt(x, y))
          .join(' '),
      ),
    ],
    [0, 0],
  );

function spritesIn(sandbox) {
  const arena = arenaOf(sandbox);
  return new Map(objectsOf(arena).map((ore) => [ore.id, figureOf(gridOf(arena), ore).sprite]));
}

const plainIn = (sandbox) =>
  [...spritesIn(sandbox).values()].filter((sprite) => sprite.startsWith('plain:')).length;

test('a field of one ore is mostly plain, but not all', () => {
  const plain = plainIn(fieldOf(() => 'y1'));
  expect(plain).toBeGreaterThan(32);
  expect(plain).toBeLessThan(64);
});

test('ore with no neighbour of its kind keeps its pattern', () => {
  expect(plainIn(fieldOf((x, y) => ((x + y) % 2 ? 'y1' : 'k1')))).toBe(0);
});

test('digging changes the look of no other ore', () => {
  const sandbox = fieldOf(() => 'y1');
  const sprites = spritesIn(sandbox);
  for (let dug = 0; dug < 8; dug++) sprites.delete(digUntilDropLies(sandbox).id);
  expect(spritesIn(sandbox)).toEqual(sprites);
});
