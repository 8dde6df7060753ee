import { CHOICE_IDS } from '../../content/events';
import type { RunAction } from '../run/actions';
import { mapOf, nextRooms } from '../run/rooms';
import type { Run } from '../run/state';
import { targetsOf } from '../queries/faces';

/** Everything that a player might try now, short of giving up. The rules refuse some of it. */
export function optionsIn(run: Run): RunAction[] {
  const { stage } = run;
  const forEachCard = (action: (copy: number) => RunAction): RunAction[] =>
    run.deck.map(({ id }) => action(id));
  switch (stage.kind) {
    case 'map':
      return nextRooms(run, mapOf(run)).map(({ column }) => ({ type: 'enterRoom', column }));
    case 'fight': {
      if (stage.fight.outcome) return [{ type: 'leaveFight' }];
      const plays = stage.fight.hand.flatMap((card, slot): RunAction[] => {
        const targets = targetsOf(stage.fight, slot);
        if (targets.length > 0) return targets.map((target) => ({ type: 'play', slot, target }));
        return card ? [{ type: 'play', slot }] : [];
      });
      return [...plays, { type: 'wait' }];
    }
    case 'reward':
      return [
        ...stage.cards.map((_, index): RunAction => ({ type: 'takeCard', index })),
        { type: 'skip' },
      ];
    case 'event':
      return [
        ...CHOICE_IDS.map((choice): RunAction => ({ type: 'choose', choice })),
        { type: 'leave' },
      ];
    case 'pick':
      return [...forEachCard((copy) => ({ type: 'pickCard', copy })), { type: 'skip' }];
    case 'merchant':
      return [
        ...stage.cards.map((_, index): RunAction => ({ type: 'buyCard', index })),
        ...forEachCard((copy) => ({ type: 'removeCard', copy })),
        { type: 'buyRelic' },
        { type: 'leave' },
      ];
    case 'enchanter':
      return [
        ...stage.offers.flatMap((_, index) =>
          forEachCard((copy) => ({ type: 'enchant', index, copy })),
        ),
        { type: 'leave' },
      ];
    case 'campfire':
      return [{ type: 'rest' }, ...forEachCard((copy) => ({ type: 'upgradeCard', copy }))];
    case 'chest':
      return [{ type: 'openChest' }, { type: 'leave' }];
    case 'crossroads':
      return [{ type: 'pressOn' }];
    case 'over':
      return [];
  }
}
