import { useTranslation } from 'react-i18next';
import { itemDrawings } from '@/art/items';
import { mineCoin } from '@/art/items/mineCoin';
import type { Drawing } from '@/art/kit';
import { resourceDrawings, troopDrawings } from '@/art/realm';
import { fishingCoin } from '@/features/fishing/art/coin';
import { lures } from '@/features/fishing/art/tackle/lures';
import { coinsOf } from '@/features/mine/rules/queries/progress';
import type { Gift } from '@/game/kingdom/gifts';
import { useFormat } from '@/ui';
import { useRealmText } from '@/ui/realm';
import { useGame } from '../visit';

export interface GiftLook {
  readonly picture: Drawing;
  readonly words: string;
  readonly place: 'mine' | 'town' | 'world' | 'cards' | 'fishing';
  /** The flight target of the counter that it adds to, and what that counter reads. */
  readonly counter?: string;
  readonly total?: number;
}

export function useGiftLook(gift: Gift): GiftLook {
  const { t } = useTranslation('gifts');
  const { resources } = useRealmText();
  const format = useFormat();
  const { mine, town } = useGame();
  const { amount } = gift;

  switch (gift.type) {
    case 'mineCoins':
      return {
        picture: mineCoin,
        words: t('coins', { count: amount }),
        place: 'mine',
        counter: 'mineCoins',
        total: coinsOf(mine.store.getState()),
      };
    case 'fishingCoins':
      return {
        picture: fishingCoin,
        words: t('coins', { count: amount }),
        place: 'fishing',
        counter: 'fishingCoins',
      };
    case 'resource':
      return {
        picture: resourceDrawings[gift.resource],
        words: `+${resources({ [gift.resource]: amount })}`,
        place: 'town',
        counter: gift.resource,
        total: town.amount(gift.resource),
      };
    case 'production':
      return {
        picture: resourceDrawings[gift.resource],
        words: t('production', { what: resources({ [gift.resource]: amount }) }),
        place: 'town',
        counter: gift.resource,
      };
    case 'bait':
      return { picture: lures.worm, words: t('bait'), place: 'fishing' };
    case 'commander':
      return {
        picture: troopDrawings.cavalry,
        words: t('commander', { name: t(`heroes.${gift.hero}`), percent: amount }),
        place: 'world',
      };
    case 'upgrades':
      return {
        picture: itemDrawings.epicCopy,
        words: t('upgrades', { count: amount }),
        place: 'cards',
      };
    case 'shortcut':
      return {
        picture: itemDrawings.energy,
        words: t('shortcut', { time: format.duration(amount) }),
        place: 'world',
      };
  }
}
