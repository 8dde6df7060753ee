import { isOneOf } from '@/core/collections';
import { MINUTE, SECOND } from '@/core/time/units';
import { PAID_PACK_IDS } from '@/features/mine/content/packs';
import type { Till } from '@/features/mine/portal';
import { nextOrderAt, purchasesFrom } from '@/features/mine/rules/purchases';
import type { PortalServices, Purchase } from '@/platform/portal';
import type { Game } from '../createGame';
import { createPacedJob } from './pacedJob';

const PACE = { rest: SECOND, afterFault: MINUTE };

export interface PortalTill extends Till {
  /** Delivers whatever has been paid for and not consumed. */
  readonly recover: () => void;
}

/** A product of another release is left for that release to deliver. */
const isKnown = ({ product }: Purchase): boolean => isOneOf(PAID_PACK_IDS, product);

/** A purchase is consumed only once the cloud holds a save with its coins and its receipt. */
export function createTill(
  { mine, deviceTime }: Game,
  { payments, account }: Pick<PortalServices, 'payments' | 'account'>,
  untilInCloud: () => Promise<void>,
): PortalTill {
  const delivered = new Set<string>();
  const orderAt = (): number => nextOrderAt(mine.store.getState(), Math.floor(deviceTime()));

  const consuming = createPacedJob(async () => {
    const tokens = [...delivered];
    await untilInCloud();
    const outcomes = await Promise.allSettled(tokens.map(payments.consume));
    for (const token of tokens) delivered.delete(token);
    // Only the portal's list can tell whether a call that failed has had its effect.
    if (outcomes.some(({ status }) => status === 'rejected')) setTimeout(recover, PACE.afterFault);
  }, PACE);

  function deliver(purchases: readonly Purchase[]): void {
    if (purchases.length === 0) return;
    const receipts = purchases.map(({ product, token, orderedAt }) => ({
      product,
      token,
      at: orderedAt ?? orderAt(),
    }));
    mine.deliverPacks(purchasesFrom(receipts));
    for (const { token } of purchases) delivered.add(token);
    consuming.ask();
  }

  const recover = createPacedJob(
    async () => deliver((await payments.unconsumed()).filter(isKnown)),
    PACE,
  ).ask;

  account.events.onAny(({ type }) => type === 'choosing' || recover());

  return {
    recover,
    offers: payments.offers,
    buy: async (product) => {
      const purchase = await payments.buy(product, orderAt(), recover).catch(() => undefined);
      if (purchase) deliver([purchase]);
      // A dialog that fails may have taken the money all the same, here or on another device.
      recover();
      return purchase !== undefined;
    },
  };
}
