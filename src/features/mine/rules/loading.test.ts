import { describe, expect, test } from 'vitest';
import { digUntilDropLies } from '@/game/scenarios/mine';
import { arenaOf, edited, mineOf } from '../stories/smallMine';

describe('on loading', () => {
  const withDrops = (...drops) =>
    edited(mineOf(['@@ ..', 'y1 y1'], [0, 0]), ({ season }) => (season.arena.drops = drops));

  test('a drop on an impossible cell goes to the inventory', () => {
    const keyAt = ([x, y]) => ({ cell: { x, y }, reward: 'key', amount: 1 });
    const mine = withDrops(
      ...[
        [1, 0],
        [1, 0],
        [0, 0],
        [1, 1],
        [-1, 7],
        [0.5, 0],
      ].map(keyAt),
    );
    expect([arenaOf(mine).drops, mine.game.inventory.count('key')]).toEqual([[keyAt([1, 0])], 5]);
  });

  test('an ore or a drop from another release stops nothing, and survives the next save', () => {
    const stranger = { cell: { x: 1, y: 0 }, reward: 'firebirdFeather', amount: 1 };
    const mine = edited(
      withDrops(stranger),
      ({ season }) => (season.arena.ground.map.text += '\nZ3 y1'),
    );
    digUntilDropLies(mine);
    const arena = arenaOf(mine.reopen());
    expect(arena.drops).toContainEqual(stranger);
    expect(arena.ground.map.text).toContain('Z3');
  });
});
