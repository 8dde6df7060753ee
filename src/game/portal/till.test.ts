import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createMemoryStorage } from '@/core/save/storage';
import { MINUTE, SECOND } from '@/core/time/units';
import { PAID_PACK_COINS } from '@/features/mine/content/packs';
import { MOST } from '@/features/mine/rules/state';
import { afterReset } from '../saves/reset';
import {
  closeAll,
  coinsInCloud,
  emptyThePortal,
  launch,
  OFFLINE,
  onFakePortal,
  onServer,
  pass,
  purchasesMade,
  visitAndEarn,
} from './testing/host';

onFakePortal();

const PURSE = PAID_PACK_COINS.coins_purse;
const unconsumed = () => onServer().purchases;

test('coins come at once, and the purchase is consumed only when the cloud has them', async () => {
  const visit = await launch();
  visit.fake.faults.setData = 'hang';
  expect(await visit.till.buy('coins_purse')).toBe(true);
  await pass(2 * MINUTE);
  expect([visit.coins().bought, unconsumed().length]).toEqual([PURSE, 1]);
  visit.fake.faults.setData = undefined;
  await pass(MINUTE);
  expect([coinsInCloud().bought, unconsumed().length]).toEqual([PURSE, 0]);
});

test('a cancelled purchase gives nothing', async () => {
  const visit = await launch(createMemoryStorage(), { faults: { purchase: 'reject' } });
  expect(await visit.till.buy('coins_purse')).toBe(false);
  await pass(MINUTE);
  expect(visit.coins().bought).toBe(0);
});

test('a dialog that took the money and never answered pays when play goes on', async () => {
  const visit = await launch(createMemoryStorage(), { faults: { purchase: 'loseAnswer' } });
  void visit.till.buy('coins_purse');
  await pass(MINUTE);
  visit.pauses.dismiss();
  await pass(MINUTE);
  expect([visit.coins().bought, unconsumed()]).toEqual([PURSE, []]);
});

test.each(['restore', 'import'])('the %s of an older save loses no purchase', async (occasion) => {
  const phone = createMemoryStorage();
  const { game, till } = await launch(phone);
  await till.buy('coins_purse');
  const older = game.save.print();
  await till.buy('coins_purse');
  await pass(MINUTE);
  expect(unconsumed()).toEqual([]);
  game.save.replace(older, occasion);
  closeAll();
  await launch(phone);
  closeAll();
  const visit = await launch(phone);
  expect([visit.coins().bought, coinsInCloud().bought]).toEqual([2 * PURSE, 2 * PURSE]);
});

test('a double tap opens one dialog', async () => {
  const visit = await launch();
  await Promise.all([visit.till.buy('coins_purse'), visit.till.buy('coins_purse')]);
  await pass(MINUTE);
  expect([purchasesMade(), visit.coins().bought]).toEqual([1, PURSE]);
});

test.each(['mine', 'all'])(
  'a reset of %s keeps unspent bought coins, and gives none again',
  async (part) => {
    const phone = createMemoryStorage();
    const visit = await launch(phone, { faults: { consumePurchase: 'reject' } });
    await visit.till.buy('coins_purse');
    visit.game.mine.dispatch({ type: 'enter' });
    visit.game.mine.dispatch({ type: 'buyWorker' });
    const { bought } = visit.coins();
    expect(bought).toBeLessThan(PURSE);
    visit.game.save.replace(afterReset(visit.game.save.print(), part), 'reset');
    closeAll();
    const anew = await launch(phone);
    await pass(MINUTE);
    expect([anew.coins(), unconsumed()]).toEqual([{ earned: 0, bought }, []]);
    expect(anew.game.mine.store.getState().season).toBeNull();
  },
);

test('a list of receipts that an older ledger carries is delivered', async () => {
  const phone = createMemoryStorage();
  await visitAndEarn(phone, 1);
  const ledger = JSON.parse(phone.read('thrice-nine.cloud'));
  const carried = [{ product: 'coins_purse', token: 'old' }];
  phone.write('thrice-nine.cloud', JSON.stringify({ ...ledger, carried }));
  expect((await launch(phone)).coins().bought).toBe(PURSE);
});

test('a product that this release does not know is left unconsumed', async () => {
  unconsumed().push({ productID: 'of_later_release', purchaseToken: 'kept' });
  await launch();
  await pass(MINUTE);
  expect(unconsumed()).toHaveLength(1);
});

test('whatever fails, and whenever the page closes, each payment gives its coins once', async () => {
  const calls = ['purchase', 'getPurchases', 'consumePurchase', 'setData', 'getData'];
  const fault = fc.constantFrom(undefined, undefined, 'reject', 'hang', 'loseAnswer');
  const troubledVisit = fc.record({
    faults: fc.record(Object.fromEntries(calls.map((call) => [call, fault]))),
    lasts: fc.constantFrom(0, 100, 5 * SECOND, MINUTE),
  });
  const troubledVisits = fc.array(troubledVisit, { minLength: 2, maxLength: 3 });
  const property = fc.asyncProperty(troubledVisits, async (plan) => {
    emptyThePortal();
    const phone = createMemoryStorage();
    for (const { faults, lasts } of plan) {
      void (await launch(phone, { faults })).till.buy('coins_purse');
      await pass(lasts);
      closeAll();
      const consumed = purchasesMade() - unconsumed().length;
      expect(coinsInCloud()?.bought ?? 0).toBeGreaterThanOrEqual(consumed * PURSE);
    }
    const visit = await launch(phone);
    await pass(MINUTE);
    closeAll();
    expect([visit.coins().bought, unconsumed()]).toEqual([purchasesMade() * PURSE, []]);
  });
  await fc.assert(property, { seed: 9, numRuns: 15 });
});

test.each(['keepLocal', 'takeCloud'])('%s keeps what was bought in both games', async (choice) => {
  const phone = createMemoryStorage();
  for (const [storage, options] of [[phone], [createMemoryStorage()], [phone, OFFLINE]]) {
    await (await launch(storage, options)).till.buy('coins_purse');
    await pass(MINUTE);
    closeAll();
  }
  // The receipt alone must carry the phone's last purchase over.
  unconsumed().length = 0;
  const conflict = (await launch(phone)).status();
  conflict[choice](conflict.inCloud);
  closeAll();
  expect((await launch(phone)).coins().bought).toBe(3 * PURSE);
});

test.each(['keepLocal', 'takeCloud'])(
  '%s gives nothing twice after more purchases than a save lists',
  async (choice) => {
    const [phone, desktop] = [createMemoryStorage(), createMemoryStorage()];
    for (const [storage, packs, options] of [
      [phone, 2],
      [desktop, MOST.receipts + 20],
      [phone, 1, OFFLINE],
    ]) {
      const { till } = await launch(storage, options);
      for (let pack = 0; pack < packs; pack++) await till.buy('coins_purse');
      await pass(MINUTE);
      closeAll();
    }
    const conflict = (await launch(phone)).status();
    conflict[choice](conflict.inCloud);
    closeAll();
    expect((await launch(phone)).coins().bought).toBe(purchasesMade() * PURSE);
  },
);
