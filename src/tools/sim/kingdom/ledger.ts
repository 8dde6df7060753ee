import { sum } from '@/core/collections';

export type Goods = Readonly<Record<string, number>>;

export interface Exchange {
  readonly name: string;
  /** What it takes is negative. */
  readonly change: Goods;
}

const MOST_ROUNDS = 2000;
const ROUNDING = 1e-9;

/**
 * Looks for a worth for each good, all above zero, at which no exchange gives more than it takes.
 * If there is one, no chain of exchanges can gain, and the answer is empty. Otherwise it names the
 * exchanges that still gain after the worth of what they take has been raised again and again.
 */
export function gainfulExchanges(exchanges: readonly Exchange[]): string[] {
  const worth = new Map<string, number>();
  const worthOf = (good: string): number => worth.get(good) ?? 1;
  const side = ({ change }: Exchange, sign: 1 | -1): number =>
    sum(Object.entries(change).map(([good, amount]) => Math.max(0, amount * sign) * worthOf(good)));
  // Written so that a worth that has overflowed counts as a gain.
  const gains = (exchange: Exchange): boolean =>
    !(side(exchange, 1) - side(exchange, -1) * (1 + ROUNDING) <= 0);

  let gainful = exchanges.filter(gains);
  for (let round = 0; round < MOST_ROUNDS && gainful.length > 0; round++) {
    for (const exchange of gainful) {
      const ratio = Math.max(1, side(exchange, 1) / side(exchange, -1));
      for (const [good, amount] of Object.entries(exchange.change))
        if (amount < 0) worth.set(good, worthOf(good) * ratio);
    }
    gainful = exchanges.filter(gains);
  }
  return gainful.map(({ name }) => name);
}
