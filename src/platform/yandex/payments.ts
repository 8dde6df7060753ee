import type { Offer, Payments, Purchase } from '../portal';
import { duringDialog, type Pauses } from '../portalPauses';
import { inTime } from './limits';
import type { Sdk, SdkProduct, SdkPurchase } from './sdk';

const offerOf = (product: SdkProduct): Offer => ({
  product: product.id,
  price: product.priceValue,
  currency: product.priceCurrencyCode,
  currencyPicture: product.getPriceCurrencyImage('svg'),
});

const purchaseOf = ({ productID, purchaseToken }: SdkPurchase): Purchase => ({
  product: productID,
  token: purchaseToken,
});

export const createPayments = (sdk: Sdk, pauses: Pauses): Payments => ({
  offers: async () => (await inTime(() => sdk.payments.getCatalog())).map(offerOf),
  buy: async (id, onAbandoned) =>
    purchaseOf(await duringDialog(pauses, () => sdk.payments.purchase({ id }), onAbandoned)),
  unconsumed: async () => (await inTime(() => sdk.payments.getPurchases())).map(purchaseOf),
  consume: (token) => inTime(() => sdk.payments.consumePurchase(token)),
});
