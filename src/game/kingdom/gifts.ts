import { createEmitter, type Events } from '@/core/events';
import type { ResourceId } from '@/core/resources';
import type { Runtime } from '@/core/runtime/runtime';
import type { HeroId } from '@/features/cards/content/ids';
import type { PetId } from '@/features/pets/content/pets';
import type { Features } from '../features';

/** What one game gives another. */
export type Gift = {
  readonly amount: number;
  /** The pet that brought it. */
  readonly pet?: PetId;
} & (
  | { readonly type: 'mineCoins' | 'fishingCoins' | 'bait' }
  | { readonly type: 'resource'; readonly resource: ResourceId }
  /** An hour. It replaces what the same pet gave before, or without one, the mine. */
  | { readonly type: 'production'; readonly resource: ResourceId }
  /** In percent of a march's power. */
  | { readonly type: 'commander'; readonly hero: HeroId }
  /** How many starting cards are upgraded from now on. */
  | { readonly type: 'upgrades' }
  /** In milliseconds. */
  | { readonly type: 'shortcut'; readonly march: number }
);

export const MINE_BONUS = 'mine';

function deliver({ mine, fishing, town, world }: Features, gift: Gift): unknown {
  switch (gift.type) {
    case 'mineCoins':
      return mine.earnCoins(gift.amount);
    case 'fishingCoins':
      return fishing.dispatch({ type: 'grantCoins', coins: gift.amount });
    case 'bait':
      return fishing.dispatch({ type: 'addBait' });
    case 'resource':
      return town.credit({ [gift.resource]: gift.amount });
    case 'production':
      return town.setBonus(gift.pet ?? MINE_BONUS, { [gift.resource]: gift.amount });
    case 'commander':
      return world.grantCommander(gift.hero, gift.amount);
    case 'shortcut':
      return world.hurry(gift.march, gift.amount);
    case 'upgrades':
      // Only news: a run asks for the smithy's level when it starts.
      return undefined;
  }
}

interface Courier {
  /** Delivers inside the open transaction. A gift of nothing is dropped. */
  readonly give: (gift: Gift) => void;
  /** After the commit, for the screen to show. */
  readonly gifts: Events<Gift>;
}

export function createCourier(runtime: Runtime, features: Features): Courier {
  const gifts = createEmitter<Gift>();
  return {
    gifts,
    give: (gift) => {
      if (gift.amount === 0) return;
      const at = runtime.now();
      deliver(features, gift);
      runtime.record({ undo: () => {}, commit: () => {}, announce: () => gifts.emit(gift, at) });
    },
  };
}
