import { describe, expect, it } from 'vitest';
import { DAY } from '@/core/time/units';
import { headcount } from '@/core/troops';
import { begin } from '../scenarios/begin';
import { castleTaken } from '../scenarios/realm';

describe('the castle', () => {
  it('has 40% infantry, 30% archers, 20% cavalry and 10% siege', () => {
    expect(begin().world.target('castle').garrison).toEqual({
      infantry: 160,
      archers: 120,
      cavalry: 80,
      siege: 40,
    });
  });

  it('keeps its ending until it is seen, and Gorynych comes back stronger', () => {
    const { world, now, reopen } = begin(castleTaken);
    expect(world.whyNot({ type: 'send', target: 'castle', soldiers: 1 })).toEqual({
      code: 'castleEmpty',
      until: now() + 3 * DAY,
    });
    const later = reopen(3 * DAY).game.world;
    expect(later.target('castle')).toMatchObject({ level: 2, standing: { kind: 'open' } });
    expect(headcount(later.target('castle').garrison)).toBe(467);
    expect(later.store.getState().castle.isEndingDue).toBe(true);
    later.dispatch({ type: 'dismissEnding' });
    expect(later.store.getState().castle).toEqual({
      taken: 1,
      emptyUntil: null,
      isEndingDue: false,
    });
  });
});
