import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range, sum } from '@/core/collections';
import { SAVE_KEY } from '@/core/save/saveFile';
import { createSandbox } from '@/game/sandbox';
import { PAID_PACK_COINS, PAID_PACK_IDS } from '../content/packs';
import { joinPurchases, nextOrderAt, paidCoins, purchasesFrom } from './purchases';
import { MOST } from './state';

const PURSE = PAID_PACK_COINS.coins_purse;
const purse = (token, at) => ({ product: 'coins_purse', token, at });
const bought = ({ game }) => game.mine.store.getState().coins.bought;
const worth = (receipts) => sum([...receipts].map(({ product }) => PAID_PACK_COINS[product]));

test.each([
  ['with its moment', () => 0],
  ['without its moment', (now) => now],
])('a receipt that keeps coming back %s pays once, however many follow it', (_, dated) => {
  const mine = createSandbox();
  for (const now of range(250)) {
    mine.game.mine.deliverPacks(purchasesFrom([purse('stuck', dated(now)), purse(`${now}`, now)]));
  }
  expect(bought(mine.reopen())).toBe(251 * PURSE);
});

test('undated receipts in a save still stop their purchases from paying again', () => {
  const mine = createSandbox();
  const save = JSON.parse(mine.game.save.print());
  delete save.sections.mine.data.olderPacks;
  save.sections.mine.data.receipts = range(MOST.receipts).map((index) => purse(`${index}`));
  mine.storage.write(SAVE_KEY, JSON.stringify(save));
  const [later, early] = [mine.reopen(), mine.reopen().game.mine.store.getState()];
  later.game.mine.deliverPacks(purchasesFrom([purse('7', 5), purse('new', 6)]));
  later.game.mine.deliverPacks(early);
  expect(bought(later)).toBe(PURSE);
});

const device = fc.nat(2);
const buying = fc.record({
  device,
  packs: fc.constantFrom(1, 2, 60, 130),
  product: fc.constantFrom(...PAID_PACK_IDS),
  clockError: fc.constantFrom(0, 0, -500, 500),
});
const joining = fc.record({ device, from: device, age: fc.nat(5) });
const recovering = fc.record({ device, unconsumed: fc.nat() });
const steps = fc.array(fc.oneof(buying, joining, recovering), { minLength: 8, maxLength: 20 });

/** Plays each step on the bounded record, and on a set that forgets nothing. */
function playOut(plan, afterEach) {
  const pasts = range(3).map(() => [{ kept: purchasesFrom([]), all: new Set() }]);
  const sold = [];
  const alone = (receipt) => ({ kept: purchasesFrom([receipt]), all: new Set([receipt]) });
  const join = (ours, theirs) => ({
    kept: joinPurchases(ours.kept, theirs.kept),
    all: new Set([...ours.all, ...theirs.all]),
  });
  for (const step of plan) {
    const [before] = pasts[step.device];
    let game = before;
    for (let pack = 0; pack < step.packs; pack++) {
      const at = nextOrderAt(game.kept, 1000 + sold.length + step.clockError);
      sold.push({ product: step.product, token: `${sold.length}`, at });
      game = join(game, alone(sold.at(-1)));
    }
    const other = pasts[step.from]?.[step.age] ?? pasts[step.from]?.[0];
    const again = sold[step.unconsumed % sold.length];
    if (other) game = join(game, other);
    if (again) game = join(game, alone(again));
    pasts[step.device].unshift(game);
    afterEach({ step, before, other, game });
  }
}

test('over any devices, joins and number of purchases, none pays twice and the list is bounded', () => {
  let mostBought = 0;
  const property = fc.property(steps, (plan) =>
    playOut(plan, ({ step, before, other = before, game }) => {
      const paid = paidCoins(game.kept);
      expect(paid).toBeLessThanOrEqual(worth(game.all));
      expect(paid).toBeGreaterThanOrEqual(Math.max(paidCoins(before.kept), paidCoins(other.kept)));
      expect(game.kept.receipts.length).toBeLessThanOrEqual(MOST.receipts);
      const isExact = game.all.size <= MOST.receipts;
      expect(paid).toBeGreaterThanOrEqual(isExact ? worth(game.all) : 0);
      const justBought = step.packs ? step.packs * PAID_PACK_COINS[step.product] : 0;
      expect(paid - paidCoins(before.kept)).toBeGreaterThanOrEqual(justBought);
      mostBought = Math.max(mostBought, game.all.size);
    }),
  );
  fc.assert(property, { seed: 4, numRuns: 60 });
  expect(mostBought).toBeGreaterThan(5 * MOST.receipts);
});

test('two games that part after many purchases lose none when they are joined', () => {
  const buy = (purchases, tokens) =>
    joinPurchases(purchases, purchasesFrom(tokens.map((at) => purse(`${at}`, at))));
  const shared = buy(purchasesFrom([]), range(300));
  const since = range(90).map((index) => 300 + 2 * index);
  const [phone, desktop] = [0, 1].map((turn) =>
    buy(
      shared,
      since.map((at) => at + turn),
    ),
  );
  expect(paidCoins(joinPurchases(phone, desktop))).toBe(480 * PURSE);
});
