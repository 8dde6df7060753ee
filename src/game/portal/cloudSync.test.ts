import { expect, test } from 'vitest';
import { SAVE_KEY } from '@/core/save/saveFile';
import { createMemoryStorage } from '@/core/save/storage';
import { MINUTE, SECOND } from '@/core/time/units';
import { recordOfSave } from './cloudRecord';
import {
  callsOf,
  closeAll,
  coinsInCloud,
  launch,
  OFFLINE,
  onFakePortal,
  onServer,
  pass,
  TURN,
  visitAndEarn,
} from './testing/host';

onFakePortal();

const putInCloud = (record) => (onServer().data = JSON.stringify({ record }));

/** A phone with 110 coins, 100 of them not uploaded, and a cloud that a desktop has brought to 15. */
async function divergedPhone() {
  const phone = createMemoryStorage();
  await visitAndEarn(phone, 10);
  await visitAndEarn(createMemoryStorage(), 5);
  await visitAndEarn(phone, 100, OFFLINE);
  return phone;
}

test('a game follows the player to a new device and back, with no question', async () => {
  const [phone, desktop] = [createMemoryStorage(), createMemoryStorage()];
  await visitAndEarn(phone, 10);
  await visitAndEarn(desktop, 5);
  const back = await launch(phone);
  expect([back.coins().earned, back.status().kind]).toEqual([15, 'syncing']);
});

test('an action is uploaded at once, and the mere passing of time never', async () => {
  const visit = await launch();
  await pass(MINUTE);
  visit.game.save.write();
  await pass(MINUTE);
  expect(callsOf(visit, 'setData')).toBe(1);
  visit.game.mine.earnCoins(7);
  await pass(300);
  expect(coinsInCloud().earned).toBe(7);
});

test.each([100, SECOND])('leaving %i ms after an upload began sends the rest', async (gap) => {
  const visit = await launch();
  await pass(MINUTE);
  visit.game.mine.earnCoins(1);
  await pass(gap);
  visit.game.mine.earnCoins(2);
  visit.sync.hurry();
  await pass(400);
  expect(coinsInCloud().earned).toBe(3);
});

test('ceaseless play stays within the allowances, and its last action gets there', async () => {
  const visit = await launch();
  for (let action = 0; action < 160; action++) {
    visit.game.mine.earnCoins(1);
    await pass(2 * SECOND);
  }
  await pass(TURN);
  expect(coinsInCloud().earned).toBe(160);
  expect(callsOf(visit, 'setData')).toBeLessThan(20);
});

test('switching tabs with no play asks the portal for nothing', async () => {
  const visit = await launch();
  await pass(MINUTE);
  const readings = callsOf(visit, 'getData');
  for (let switches = 0; switches < 30; switches++) {
    visit.game.save.write();
    visit.sync.hurry();
    await pass(SECOND);
  }
  expect([visit.status().kind, callsOf(visit, 'getData')]).toEqual(['syncing', readings]);
});

test('two lines of play wait for the player, and keeping this one backs up the other', async () => {
  const visit = await launch(await divergedPhone());
  await visit.earn(1);
  expect([visit.status().kind, coinsInCloud().earned]).toEqual(['conflict', 15]);
  const { inCloud, keepLocal } = visit.status();
  await pass(MINUTE);
  keepLocal();
  await pass(TURN);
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
  const visit = await launch();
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
  const visit = await launch();
  await visit.earn(1);
  expect([visit.status().kind, onServer().data]).toEqual(['newer', stored]);
});

test.each([['nonsense'], [{ format: 1, history: { other: 1 }, code: 'thricenine.9.a.b' }]])(
  'a damaged record is replaced only when the player says so',
  async (record) => {
    putInCloud(record);
    const visit = await launch();
    await visit.earn(3);
    expect([visit.status().kind, callsOf(visit, 'setData')]).toEqual(['conflict', 0]);
    await pass(MINUTE);
    visit.status().keepLocal();
    await pass(TURN);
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
  expect([visit.status().kind, callsOf(visit, 'setData')]).toEqual(['tooLarge', 0]);
});
