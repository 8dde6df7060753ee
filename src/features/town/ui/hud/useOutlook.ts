import { useTranslation } from 'react-i18next';
import { useFormat } from '@/ui';
import type { Stock } from '../../rules/queries/economy';

export interface Outlook {
  readonly kind: 'filling' | 'emptying' | 'full' | 'empty' | 'steady';
  /** "Full in 5 h". */
  readonly words: string;
  /** "5 h", where there is no room for the words. */
  readonly brief: string;
}

/** Where a stock is heading, and when it gets there. */
export function useOutlook(
  precision: 'roughDuration' | 'shortDuration',
): (stock: Stock, now: number) => Outlook {
  const { t } = useTranslation('town');
  const format = useFormat();

  return ({ amount, perHour, isFull, fullAt, emptyAt }, now) => {
    const timed = (kind: 'filling' | 'emptying', at: number): Outlook => {
      const time = format[precision](at - now);
      return { kind, words: t(`outlook.${kind}`, { time }), brief: time };
    };
    const settled = (kind: 'full' | 'empty' | 'steady'): Outlook => ({
      kind,
      words: t(`outlook.${kind}`),
      brief: t(`outlook.${kind}`),
    });

    if (isFull && perHour >= 0) return settled('full');
    if (fullAt !== undefined && fullAt < (emptyAt ?? Infinity)) return timed('filling', fullAt);
    if (emptyAt !== undefined) return timed('emptying', emptyAt);
    return settled(amount === 0 ? 'empty' : 'steady');
  };
}
