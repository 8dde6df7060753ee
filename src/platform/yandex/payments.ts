import type { Offer, Payments, Purchase } from '../portal';
import { duringDialog, type Pauses } from '../portalPauses';
import { inTime } from './limits';
import type { Sdk, SdkProduct, SdkPurchase } from './sdk';

const MOMENT = /^\d{1,14}$/;

const offerOf = (product: SdkProduct): Offer => ({
  product: product.id,
  price: product.priceValue,
  currency: product.priceCurrencyCode,
  currencyPicture: product.getPriceCurrencyImage('svg'),
});

const purchaseOf = ({
  productID,
  purchaseToken,
  developerPayload = '',
}: SdkPurchase): Purchase => ({
  product: productID,
  token: purchaseToken,
  orderedAt: MOMENT.test(developerPayload) ? Number(developerPayload) : undefined,
});

export const createPayments = (sdk: Sdk, pauses: Pauses): Payments => ({
  offers: async () => (await inTime(() => sdk.payments.getCatalog())).map(offerOf),
  buy: async (id, orderedAt, onAbandoned) => {
    const order = { id, developerPayload: String(orderedAt) };
    return purchaseOf(await duringDialog(pauses, () => sdk.payments.purchase(order), onAbandoned));
  },
  unconsumed: async () => (await inTime(() => sdk.payments.getPurchases())).map(purchaseOf),
  consume: (token) => inTime(() => sdk.payments.consumePurchase(token)),
});
