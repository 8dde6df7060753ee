import type { CardId } from './cards/catalog';
import type { HeroId } from './ids';
import type { RelicId } from './relics';

interface Hero {
  readonly hp: number;
  readonly relic: RelicId;
  /** In the order that the smithy upgrades them. These cards are never offered as rewards. */
  readonly deck: readonly CardId[];
}

const fourPairs = (attack: CardId, defence: CardId): CardId[] =>
  Array.from({ length: 4 }, () => [attack, defence]).flat();

export const HEROES: Readonly<Record<HeroId, Hero>> = {
  ilya: {
    hp: 75,
    relic: 'nativeSoil',
    deck: ['shoulder', 'deepBreath', ...fourPairs('mace', 'shield')],
  },
  alyosha: { hp: 66, relic: 'silkString', deck: ['trip', 'riposte', ...fourPairs('jab', 'dodge')] },
  vasilisa: { hp: 54, relic: 'doll', deck: ['evilEye', 'spindle', ...fourPairs('spark', 'charm')] },
};
