import { useTranslation } from 'react-i18next';
import { listResources, type NotEnoughResources, type Resources } from '@/core/resources';
import { type MusterRefusal, type NotEnoughPeople, TROOP_IDS, type Troops } from '@/core/troops';
import { useFormat } from '../format/useFormat';

interface RealmText {
  /** "15 food, 5 gold". */
  readonly resources: (resources: Resources) => string;
  readonly troops: (troops: Troops) => string;
  readonly soldiers: (count: number) => string;
  /** "+16" or "−2.4". */
  readonly signed: (value: number) => string;
  readonly perHour: (value: number) => string;
  readonly refusal: (why: NotEnoughResources | NotEnoughPeople | MusterRefusal) => string;
}

export function useRealmText(): RealmText {
  const { t } = useTranslation('realm');
  const format = useFormat();
  const signed = (value: number): string =>
    (value < 0 ? '−' : '+') + format.number(Math.abs(value));

  return {
    signed,
    perHour: (value) => t('perHour', { amount: signed(value) }),
    soldiers: (count) => t('soldiers', { count }),
    resources: (resources) =>
      listResources(resources)
        .map(([resource, amount]) => t(`amounts.${resource}`, { amount }))
        .join(', '),
    troops: (troops) =>
      TROOP_IDS.filter((troop) => troops[troop] > 0)
        .map((troop) => `${t(`troops.${troop}`)}: ${format.number(troops[troop])}`)
        .join(', '),
    refusal: (why) => {
      switch (why.code) {
        case 'notEnoughResources':
          return t('refusals.missing', {
            what: t(`amounts.${why.resource}`, { amount: why.missing }),
          });
        case 'notEnoughPeople':
        case 'notEnoughSoldiers':
          return t(`refusals.${why.code}`, { count: why.missing });
        default:
          return t(`refusals.${why.code}`);
      }
    },
  };
}
