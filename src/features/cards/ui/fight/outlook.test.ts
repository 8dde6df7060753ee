import { describe, expect, it } from 'vitest';
import { isAlive } from '../../rules/fight/state';
import { arrange, perform, playing } from '../../rules/testing/arrange';
import { outlookAhead, outlookDuring } from './outlook';

const secondsOf = (who, { marks, averted }, now) =>
  [...marks.filter(({ kind }) => kind === 'step'), ...averted]
    .filter((step) => step.who === who)
    .map(({ countdown }) => now.second + countdown);

describe('the steps of an enemy whom a card will fell', () => {
  it('are foreseen as averted, but for those that come first', () => {
    const fight = arrange({ enemies: ['auka', 'wolf'], hand: ['mace'] });
    const outlook = outlookAhead(fight, playing(0, 1));
    expect(outlook.averted.map(({ countdown }) => countdown)).toEqual([4, 6, 8, 10]);
    expect(secondsOf(1, outlook, fight)).toEqual([2, 4, 6, 8, 10]);
    expect(outlookAhead(fight, playing(0, 2)).averted).toEqual([]);
  });

  it.each([[['auka']], [['auka', 'wolf']]])(
    'stay on the timeline until it is seen to fall, among %s',
    (enemies) => {
      const { events } = perform(arrange({ enemies, hand: ['mace'] }), playing(0, 1));
      const standing = events.map(({ fight }) => isAlive(fight, 1));
      const shown = events.map(({ fight }) =>
        secondsOf(1, outlookDuring(events, fight), fight).includes(4),
      );
      expect(new Set(standing)).toEqual(new Set([true, false]));
      expect(shown).toEqual(standing);
    },
  );
});
