import { describe, expect, test } from 'vitest';
import { SECOND } from '@/core/time/units';
import { createSandbox } from '@/game/sandbox';
import { hireWorkers, play, seasonOf } from '@/game/scenarios/mine';
import { dig, mineOf, whyNot } from '../stories/smallMine';
import { cellId } from './map/layout';

const placesOf = (sandbox) => seasonOf(sandbox).workers.map(({ cell }) => cellId(cell));

describe('standing room', () => {
  const reasonsFor = (mine, object) =>
    whyNot(mine, dig(object)).blockers.map(({ reason }) => reason);

  test('a refusal says what blocks each neighbouring cell', () => {
    const mine = mineOf(
      ['k1 @@ .. ..', '#p y1 y1 y1', 'y1 .. y1 y1', 'y1 y1 y1 y1'],
      [1, 0],
      [3, 0],
    );
    play(mine, dig('0,0'));
    expect(reasonsFor(mine, '1,1')).toEqual(['busyWorker', 'obstacle', 'ore', 'outOfReach']);
    play(mine, dig('3,1'));
    mine.wait(10 * SECOND);
    expect(reasonsFor(mine, '3,2')).toEqual(['drop', 'ore', 'edge', 'ore']);
  });

  test('an idle worker makes way for a fitter one, to the nearest free cell', () => {
    const mine = mineOf(['.. @@ .. ..', 'c1 #p #p #p', 'y1 y1 y1 y1'], [0, 0], [3, 0, 2]);
    play(mine, dig('0,1'));
    expect(placesOf(mine)).toEqual(['1,0', '0,0']);
  });

  test('with no cell to spare, the two swap', () => {
    const mine = mineOf(['.. @@', 'c1 #p', 'y1 y1'], [0, 0], [1, 0, 2]);
    play(mine, dig('0,1'));
    expect(placesOf(mine)).toEqual(['1,0', '0,0']);
  });
});

test('a fourth worker is refused', () => {
  const mine = createSandbox();
  hireWorkers(mine, 3);
  mine.game.mine.earnCoins(1e6);
  expect(whyNot(mine, { type: 'buyWorker' }).code).toBe('crewFull');
});
