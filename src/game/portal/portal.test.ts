import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { readCode } from '@/core/save/code';
import { SAVE_KEY } from '@/core/save/saveFile';
import { createMemoryStorage } from '@/core/save/storage';
import { HOUR, MINUTE, SECOND } from '@/core/time/units';
import { PAID_PACK_COINS } from '@/features/mine/content/packs';
import { createPauses } from '@/platform/portalPauses';
import { createFakeSdk } from '@/platform/yandex/fake/fakeSdk';
import { createFakeServer, userOf } from '@/platform/yandex/fake/server';
import { openYandex } from '@/platform/yandex/openYandex';
import { createGame } from '../createGame';
import { afterReset } from '../saves/reset';
import { upgradeTo } from '../scenarios/mine';
import { recordOfSave } from './cloudRecord';
import { joinPortal } from './joinPortal';

const PURSE = PAID_PACK_COINS.coins_purse;
const pass = (duration) => vi.advanceTimersByTimeAsync(duration);

let server;
let fakes;
let visits;

beforeEach(() => {
  vi.useFakeTimers();
  [server, fakes, visits] = [createFakeServer(), [], 0];
});

const expectNoRuleBroken = () => expect(fakes.flatMap(({ breaches }) => breaches)).toEqual([]);

afterEach(() => {
  vi.useRealTimers();
  expectNoRuleBroken();
});

/** Opens the game on a device as the page does, also reloading when its save has been replaced. */
async function launch(storage, options) {
  const fake = createFakeSdk({ server, ...options });
  fakes.push(fake);
  const pauses = createPauses();
  const portal = await openYandex(fake.init, pauses);
  const game = createGame({ clock: portal.clock, storage, portal, seed: 'portal' });
  const links = joinPortal(game, storage, `device${++visits}`);
  await pass(options?.faults ? 6 * SECOND : SECOND);
  await links.sync.launched;
  if (game.save.status.getState().kind === 'replaced') return launch(storage, options);
  links.till.recover();
  await pass(0);
  return {
    ...links,
    fake,
    pauses,
    game,
    status: links.sync.status.getState,
    coins: () => game.mine.store.getState().coins,
    earn: async (coins) => {
      game.mine.earnCoins(coins);
      await pass(6 * SECOND);
    },
  };
}

/** Closes every open page, with whatever it had under way. */
const closeAll = () => vi.clearAllTimers();

async function visitAndEarn(storage, coins, options) {
  await (await launch(storage, options)).earn(coins);
  closeAll();
}

function coinsInCloud(player = 'guest') {
  const { record } = JSON.parse(userOf(server, player).data);
  return record && JSON.parse(readCode(record.code).value).sections.mine.data.coins;
}

const putInCloud = (record) => (userOf(server, 'guest').data = JSON.stringify({ record }));
const offline = { faults: { getPlayer: 'reject' } };
const writesOf = ({ fake }) => fake.calls.filter((call) => call === 'setData').length;

/** A phone with 110 coins, 100 of them not uploaded, and a cloud that a desktop has brought to 15. */
async function divergedPhone() {
  const phone = createMemoryStorage();
  await visitAndEarn(phone, 10);
  await visitAndEarn(createMemoryStorage(), 5);
  await visitAndEarn(phone, 100, offline);
  return phone;
}

describe('cloud saves', () => {
  test('a game follows the player to a new device and back, with no question', async () => {
    const [phone, desktop] = [createMemoryStorage(), createMemoryStorage()];
    await visitAndEarn(phone, 10);
    await visitAndEarn(desktop, 5);
    const back = await launch(phone);
    expect([back.coins().earned, back.status().kind]).toEqual([15, 'syncing']);
  });

  test('an action is uploaded at once, and the mere passing of time never', async () => {
    const visit = await launch(createMemoryStorage());
    await pass(MINUTE);
    visit.game.save.write();
    await pass(MINUTE);
    expect(writesOf(visit)).toBe(1);
    visit.game.mine.earnCoins(7);
    await pass(300);
    expect(coinsInCloud().earned).toBe(7);
  });

  test.each([100, SECOND])('leaving %i ms after an upload began sends the rest', async (gap) => {
    const visit = await launch(createMemoryStorage());
    await pass(MINUTE);
    visit.game.mine.earnCoins(1);
    await pass(gap);
    visit.game.mine.earnCoins(2);
    visit.sync.hurry();
    await pass(400);
    expect(coinsInCloud().earned).toBe(3);
  });

  test('ceaseless play stays within the allowances, and its last action gets there', async () => {
    const visit = await launch(createMemoryStorage());
    for (let action = 0; action < 160; action++) {
      visit.game.mine.earnCoins(1);
      await pass(2 * SECOND);
    }
    await pass(6 * SECOND);
    expect(coinsInCloud().earned).toBe(160);
    expect(writesOf(visit)).toBeLessThan(65);
  });

  test('two lines of play wait for the player, and keeping this one backs up the other', async () => {
    const visit = await launch(await divergedPhone());
    await visit.earn(1);
    expect([visit.status().kind, coinsInCloud().earned]).toEqual(['conflict', 15]);
    const { inCloud, keepLocal } = visit.status();
    await pass(MINUTE);
    keepLocal();
    await pass(6 * SECOND);
    expect([visit.status().kind, coinsInCloud().earned]).toEqual(['syncing', 111]);
    expect(visit.game.save.backups().map(({ text }) => text)).toContain(inCloud.text);
  });

  test('taking the cloud’s game backs up this one, and is not asked again', async () => {
    const phone = await divergedPhone();
    const { inCloud, takeCloud } = (await launch(phone)).status();
    takeCloud(inCloud);
    closeAll();
    const visit = await launch(phone);
    expect([visit.coins().earned, visit.status().kind]).toEqual([15, 'syncing']);
    const backup = visit.game.save.backups().find(({ reason }) => reason === 'cloud');
    expect(JSON.parse(backup.text).sections.mine.data.coins.earned).toBe(110);
  });

  test('an upload that another open device wrote over is not lost in silence', async () => {
    const phone = createMemoryStorage();
    await visitAndEarn(phone, 10);
    const [onPhone, onDesktop] = [await launch(phone), await launch(createMemoryStorage())];
    await onPhone.earn(100);
    await onDesktop.earn(5);
    closeAll();
    const back = await launch(phone);
    expect([back.coins().earned, back.status().kind]).toEqual([110, 'conflict']);
  });

  test('a device that was left open asks before it writes again', async () => {
    const left = await launch(createMemoryStorage());
    await (await launch(createMemoryStorage())).earn(5);
    await pass(MINUTE);
    await left.earn(1);
    expect([left.status().kind, coinsInCloud().earned]).toEqual(['conflict', 5]);
  });

  test.each(['reject', 'throw', 'hang'])(
    'a new game begun after a %s of getData never overwrites the old',
    async (getData) => {
      await visitAndEarn(createMemoryStorage(), 10);
      const visit = await launch(createMemoryStorage(), { faults: { getData } });
      await visit.earn(1);
      await pass(2 * MINUTE);
      expect(visit.status().kind).toBe('unreachable');
      visit.fake.faults.getData = undefined;
      await pass(MINUTE);
      expect([visit.status().kind, coinsInCloud().earned]).toEqual(['conflict', 10]);
    },
  );

  test.each(['reject', 'hang', 'loseAnswer'])('a write is repeated after a %s', async (fault) => {
    const visit = await launch(createMemoryStorage());
    visit.fake.faults.setData = fault;
    await visit.earn(3);
    await visit.earn(4);
    visit.fake.faults.setData = undefined;
    await pass(MINUTE);
    expect([visit.status().kind, coinsInCloud().earned]).toEqual(['syncing', 7]);
  });

  test('a wiped save comes back from the cloud', async () => {
    const phone = createMemoryStorage();
    await visitAndEarn(phone, 10);
    const wiped = createMemoryStorage({ 'thrice-nine.cloud': phone.read('thrice-nine.cloud') });
    expect((await launch(wiped)).coins().earned).toBe(10);
  });

  test('going on from a damaged save does not overwrite the sound one in the cloud', async () => {
    const phone = createMemoryStorage();
    await visitAndEarn(phone, 10);
    phone.write(SAVE_KEY, '{"format":1,"sav');
    const visit = await launch(phone);
    visit.game.save.setAside();
    await pass(MINUTE);
    expect([visit.status().kind, coinsInCloud().earned]).toEqual(['conflict', 10]);
  });

  test('play that only the cloud could take is there at the next launch', async () => {
    const phone = createMemoryStorage();
    await visitAndEarn(phone, 10);
    const write = (key, text) => {
      if (key === SAVE_KEY) throw new Error('full');
      phone.write(key, text);
    };
    await visitAndEarn({ ...phone, write }, 5);
    expect((await launch(phone)).coins().earned).toBe(15);
  });

  test.each([
    ['record', { format: 2 }],
    ['save', recordOfSave('{"format":99,"savedAt":1,"sections":{}}', { other: 1 })],
  ])('a %s from a newer version is never written over', async (_, record) => {
    const stored = putInCloud(record);
    const visit = await launch(createMemoryStorage());
    await visit.earn(1);
    expect([visit.status().kind, userOf(server, 'guest').data]).toEqual(['newer', stored]);
  });

  test.each([['nonsense'], [{ format: 1, history: { other: 1 }, code: 'thricenine.9.a.b' }]])(
    'a damaged record is replaced only when the player says so',
    async (record) => {
      putInCloud(record);
      const visit = await launch(createMemoryStorage());
      await visit.earn(3);
      expect([visit.status().kind, writesOf(visit)]).toEqual(['conflict', 0]);
      await pass(MINUTE);
      visit.status().keepLocal();
      await pass(6 * SECOND);
      expect(coinsInCloud().earned).toBe(3);
    },
  );

  test('a save that is too large is not sent, and the player is told', async () => {
    const phone = createMemoryStorage();
    await visitAndEarn(phone, 1);
    const save = JSON.parse(phone.read(SAVE_KEY));
    let state = 1;
    const noise = Array.from({ length: 50_000 }, () => (state = (state * 48_271) % 2_147_483_647));
    save.sections.ofLaterRelease = { version: 1, data: noise };
    phone.write(SAVE_KEY, JSON.stringify(save));
    const visit = await launch(phone);
    expect([visit.status().kind, writesOf(visit)]).toEqual(['tooLarge', 0]);
  });
});

describe('signing in', () => {
  test('takes the guest’s game to an account that has none', async () => {
    const visit = await launch(createMemoryStorage());
    await visit.earn(10);
    await visit.account.signIn();
    await pass(6 * SECOND);
    expect([visit.status().kind, coinsInCloud('ivan').earned]).toEqual(['syncing', 10]);
  });

  test('asks if the account has a game of its own', async () => {
    await visitAndEarn(createMemoryStorage(), 500, { player: 'ivan' });
    const visit = await launch(createMemoryStorage());
    await visit.account.signIn();
    await visit.earn(1);
    expect([visit.status().kind, coinsInCloud('ivan').earned]).toEqual(['conflict', 500]);
  });

  test('the save chosen in the portal’s dialog stands, even if it is an older one', async () => {
    const visit = await launch(createMemoryStorage(), { player: 'ivan' });
    await visit.earn(1);
    const older = userOf(server, 'ivan').data;
    await visit.earn(10);
    visit.fake.fire('ACCOUNT_SELECTION_DIALOG_OPENED');
    userOf(server, 'ivan').data = older;
    await visit.earn(100);
    visit.fake.fire('ACCOUNT_SELECTION_DIALOG_CLOSED');
    await pass(MINUTE);
    expect([visit.status().kind, coinsInCloud('ivan').earned]).toEqual(['conflict', 1]);
  });
});

describe('purchases', () => {
  const unconsumed = () => userOf(server, 'guest').purchases;

  test('coins come at once, and the purchase is consumed only when the cloud has them', async () => {
    const visit = await launch(createMemoryStorage());
    visit.fake.faults.setData = 'hang';
    expect(await visit.till.buy('coins_purse')).toBe(true);
    await pass(2 * MINUTE);
    expect([visit.coins().bought, unconsumed().length]).toEqual([PURSE, 1]);
    visit.fake.faults.setData = undefined;
    await pass(MINUTE);
    expect([coinsInCloud().bought, unconsumed().length]).toEqual([PURSE, 0]);
  });

  test('a cancelled one gives nothing', async () => {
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

  test.each(['restore', 'import'])('the %s of an older save loses none', async (occasion) => {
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
    const visit = await launch(createMemoryStorage());
    await Promise.all([visit.till.buy('coins_purse'), visit.till.buy('coins_purse')]);
    await pass(MINUTE);
    expect([server.purchasesMade, visit.coins().bought]).toEqual([1, PURSE]);
  });

  test('starting the mine over does not give an unconsumed purchase again', async () => {
    const phone = createMemoryStorage();
    const { game, till } = await launch(phone, { faults: { consumePurchase: 'reject' } });
    await till.buy('coins_purse');
    game.save.replace(afterReset(game.save.print(), 'mine'), 'reset');
    closeAll();
    const visit = await launch(phone);
    await pass(MINUTE);
    expect([visit.coins().bought, unconsumed()]).toEqual([0, []]);
  });

  test('a product that this release does not know is left unconsumed', async () => {
    unconsumed().push({ productID: 'of_later_release', purchaseToken: 'kept' });
    await launch(createMemoryStorage());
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
      server = createFakeServer();
      const phone = createMemoryStorage();
      for (const { faults, lasts } of plan) {
        void (await launch(phone, { faults })).till.buy('coins_purse');
        await pass(lasts);
        closeAll();
        const consumed = server.purchasesMade - unconsumed().length;
        expect(coinsInCloud()?.bought ?? 0).toBeGreaterThanOrEqual(consumed * PURSE);
      }
      const visit = await launch(phone);
      await pass(MINUTE);
      closeAll();
      expect([visit.coins().bought, unconsumed()]).toEqual([server.purchasesMade * PURSE, []]);
    });
    await fc.assert(property, { seed: 9, numRuns: 15 });
  });

  test.each(['keepLocal', 'takeCloud'])(
    '%s keeps what was bought in both games',
    async (choice) => {
      const phone = createMemoryStorage();
      for (const [storage, options] of [[phone], [createMemoryStorage()], [phone, offline]]) {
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
    },
  );
});

describe('the leaderboard', () => {
  test('gets a guest’s best level on signing in, and each better one after a fault', async () => {
    const visit = await launch(createMemoryStorage());
    upgradeTo(visit, 3);
    await pass(MINUTE);
    await visit.account.signIn();
    expect(await visit.standings()).toEqual([{ rank: 1, name: 'ivan', score: 3, isOwn: true }]);
    visit.fake.faults.setScore = 'hang';
    upgradeTo(visit, 6);
    await pass(10 * SECOND);
    visit.fake.faults.setScore = undefined;
    await pass(MINUTE);
    expect(userOf(server, 'ivan').score).toBe(6);
  });

  test('gets nothing from a save that the developer panel has touched', async () => {
    const visit = await launch(createMemoryStorage(), { player: 'ivan' });
    visit.game.developer.skip(HOUR);
    upgradeTo(visit, 3);
    await pass(MINUTE);
    expect(await visit.standings()).toEqual([]);
  });
});
