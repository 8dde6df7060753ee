import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { resourceDrawings } from '@/art/realm';
import { type CounterId, RESOURCE_IDS } from '@/core/resources';
import { HOUR } from '@/core/time/units';
import { Glyph, Numeral, Picture, plaqueLook, useFormat, usePress, VisuallyHidden } from '@/ui';
import { useRealmText } from '@/ui/realm';
import { useLive, useServices } from '@/ui/services';
import { TIME_PER_NEWCOMER } from '../../content/balance';
import { useTown } from '../context';
import styles from './StockBar.module.css';
import { type Outlook, useOutlook } from './useOutlook';

interface Reading {
  readonly id: CounterId;
  readonly amount: number;
  readonly perHour: number;
  readonly outlook: Outlook;
}

function useReadings(): Reading[] {
  const { t } = useTranslation('town');
  const format = useFormat();
  const town = useTown();
  const { moment } = useServices();
  const outlookOf = useOutlook('shortDuration');

  function readPeople(now: number): Reading {
    const { total, housing, nextNewcomerAt } = town.people();
    const still = { id: 'people', amount: total, perHour: 0 } as const;
    if (nextNewcomerAt === undefined) {
      const words = t(total >= housing ? 'outlook.crowded' : 'outlook.hungry');
      return {
        ...still,
        outlook: { kind: total >= housing ? 'full' : 'empty', words, brief: words },
      };
    }
    const fullAt = nextNewcomerAt + (housing - total - 1) * TIME_PER_NEWCOMER;
    const time = format.shortDuration(fullAt - now);
    return {
      ...still,
      perHour: HOUR / TIME_PER_NEWCOMER,
      outlook: { kind: 'filling', words: t('outlook.filling', { time }), brief: time },
    };
  }

  return useLive(() => {
    const { now } = moment.getState();
    const stocks = town.stocks();
    const resources = RESOURCE_IDS.map((id) => ({
      id,
      amount: stocks[id].amount,
      perHour: stocks[id].perHour,
      outlook: outlookOf(stocks[id], now),
    }));
    return [...resources, readPeople(now)];
  });
}

function StockCounter({ id, amount, perHour, outlook }: Reading): ReactNode {
  const { t } = useTranslation('realm');
  const format = useFormat();
  const words = useRealmText();
  const isTimed = outlook.kind === 'filling' || outlook.kind === 'emptying';
  return (
    <span className={clsx(styles.counter, styles[outlook.kind])} data-stock={id}>
      <span className={styles.amount}>
        <span className={styles.picture} data-flight-target={id}>
          <Picture drawing={resourceDrawings[id]} size={28} />
        </span>
        <VisuallyHidden>{t(`resources.${id}`)}: </VisuallyHidden>
        <Numeral>{format.compact(amount)}</Numeral>
      </span>
      <VisuallyHidden>
        , {words.perHour(perHour)}, {outlook.words}.{' '}
      </VisuallyHidden>
      <span aria-hidden className={styles.small}>
        {words.perHour(Math.abs(perHour) < 10 ? perHour : Math.round(perHour))}
      </span>
      <span aria-hidden className={clsx(styles.small, styles.outlook)}>
        <span className={styles.words}>{outlook.words}</span>
        <span className={styles.brief}>
          {isTimed && <Glyph name="arrow" className={styles.arrow} />}
          {outlook.brief}
        </span>
      </span>
    </span>
  );
}

interface StockBarProps {
  readonly counters: readonly CounterId[] | undefined;
  readonly onClick: () => void;
}

export function StockBar({ counters, onClick }: StockBarProps): ReactNode {
  const { t } = useTranslation('town');
  const press = usePress({ onClick });
  const readings = useReadings().filter(({ id }) => counters?.includes(id) ?? true);
  if (readings.length === 0) return null;
  return (
    <button
      type="button"
      {...plaqueLook('cream', styles.bar, readings.length < RESOURCE_IDS.length && styles.few)}
      onClick={press}
    >
      <VisuallyHidden>{t('stores.title')}. </VisuallyHidden>
      {readings.map((reading) => (
        <StockCounter key={reading.id} {...reading} />
      ))}
    </button>
  );
}
