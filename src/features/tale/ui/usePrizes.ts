import { useTranslation } from 'react-i18next';
import { itemDrawings, mineCoin } from '@/art/items';
import type { Drawing } from '@/art/kit';
import { resourceDrawings } from '@/art/realm';
import { listResources } from '@/core/resources';
import { itemsIn, useItemText } from '@/ui/items';
import { useRealmText } from '@/ui/realm';
import type { Reward } from '../content/errands';

interface Prize {
  readonly drawing: Drawing;
  readonly count: number;
  readonly words: string;
  /** The flight target that it goes to. */
  readonly landsAt: string;
}

/** The parts of a reward, ready to be shown or sent flying. */
export function usePrizes(): (reward: Reward) => Prize[] {
  const { t } = useTranslation('tale');
  const realm = useRealmText();
  const { amount } = useItemText();

  return ({ resources = {}, items = {}, mineCoins = 0 }) =>
    [
      ...listResources(resources).map(([resource, count]) => ({
        drawing: resourceDrawings[resource],
        count,
        words: realm.resources({ [resource]: count }),
        landsAt: resource,
      })),
      ...itemsIn(items).map(({ item, count }) => ({
        drawing: itemDrawings[item],
        count,
        words: amount(item, count),
        landsAt: 'inventory',
      })),
      {
        drawing: mineCoin,
        count: mineCoins,
        words: t('mineCoins', { count: mineCoins }),
        landsAt: 'mineCoins',
      },
    ].filter(({ count }) => count > 0);
}
