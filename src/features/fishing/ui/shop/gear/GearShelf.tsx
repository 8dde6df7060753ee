import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Sheet } from '@/art/kit';
import type { LurePart, RodPart } from '../../../content/gear';
import type { GearOffer } from '../../../rules/queries/gear';
import { Cards, Shelf } from '../Card';
import { GearCard } from './GearCard';

type AnyStat = RodPart | LurePart | 'special';

interface GearShelfProps<Id extends string, Stat extends AnyStat> {
  readonly title: string;
  readonly offers: readonly GearOffer<Id, RodPart | LurePart, Readonly<Record<Stat, number>>>[];
  readonly stats: readonly Stat[];
  readonly drawings: Sheet<Id>;
  readonly nameOf: (id: Id) => string;
}

/** All the rods or all the lures, each set against the one in use. Outgrown ones come last. */
export function GearShelf<Id extends string, Stat extends AnyStat>({
  title,
  offers,
  stats,
  drawings,
  nameOf,
}: GearShelfProps<Id, Stat>): ReactNode {
  const { t } = useTranslation(['shop', 'fishing']);
  const inUse = offers.find(({ equipped }) => equipped);
  const labelOf = (stat: AnyStat): string =>
    stat === 'special' ? t('gear.special') : t(`fishing:parts.${stat}`);
  const isOutgrown = (offer: (typeof offers)[number]): boolean =>
    stats.every((stat) => offer.stats[stat] < (inUse ?? offer).stats[stat]);
  const inOrder = offers.toSorted(
    (one, other) => Number(isOutgrown(one)) - Number(isOutgrown(other)),
  );
  return (
    <Shelf title={title}>
      <Cards>
        {inOrder.map((offer) => (
          <GearCard
            key={offer.id}
            offer={offer}
            isOutgrown={isOutgrown(offer)}
            name={nameOf(offer.id)}
            drawing={drawings[offer.id]}
            changes={stats.map((stat) => ({
              label: labelOf(stat),
              before: (inUse ?? offer).stats[stat],
              after: offer.stats[stat],
            }))}
          />
        ))}
      </Cards>
    </Shelf>
  );
}
