import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { createMemoryStorage } from '@/core/save/storage';
import { HOUR, MINUTE, SECOND } from '@/core/time/units';
import { openCopy } from '../saves/inspectSave';
import {
  closeAll,
  coinsInCloud,
  emptyThePortal,
  launch,
  onFakePortal,
  pass,
  TURN,
} from './testing/host';

onFakePortal();

/** Two pages that are open on the same game, with nothing left to upload. */
async function bothOpen() {
  const [phone, desktop] = [createMemoryStorage(), createMemoryStorage()];
  await launch(phone);
  closeAll();
  await launch(desktop);
  closeAll();
  // Taking the cloud's game is itself uploaded, so the phone starts from the desktop's storage too.
  const ledger = JSON.parse(desktop.read('thrice-nine.cloud'));
  phone.write('thrice-nine.save', desktop.read('thrice-nine.save'));
  phone.write('thrice-nine.cloud', JSON.stringify({ ...ledger, device: 'phone' }));
  const pages = { phone, onPhone: await launch(phone), onDesktop: await launch(desktop) };
  await pass(MINUTE);
  return pages;
}

async function playApart({ onPhone, onDesktop }, gap) {
  onPhone.game.mine.earnCoins(100);
  await pass(gap);
  onDesktop.game.mine.earnCoins(5);
}

const kindsOf = ({ onPhone, onDesktop }) => [onPhone.status().kind, onDesktop.status().kind];

test.each([250, SECOND, 10 * SECOND, MINUTE])(
  'a device that plays %i ms after another asks, and writes nothing',
  async (gap) => {
    const pages = await bothOpen();
    await playApart(pages, gap);
    await pass(MINUTE);
    expect([...kindsOf(pages), coinsInCloud().earned]).toEqual(['syncing', 'conflict', 100]);
  },
);

test('of two uploads that cross on the way, the one written over asks with no more play', async () => {
  const pages = await bothOpen();
  await playApart(pages, 100);
  await pass(TURN);
  expect([...kindsOf(pages), coinsInCloud().earned]).toEqual(['conflict', 'syncing', 5]);
});

test('if the page that was written over has closed, it asks when it is opened', async () => {
  const pages = await bothOpen();
  await playApart(pages, 100);
  await pass(SECOND);
  closeAll();
  const back = await launch(pages.phone);
  expect([back.coins().earned, back.status().kind]).toEqual([100, 'conflict']);
});

test('a page that slept while it was reading reads again before it writes', async () => {
  const pages = await bothOpen();
  pages.onDesktop.fake.faults.getData = 'slowAnswer';
  pages.onDesktop.game.mine.earnCoins(5);
  await pass(SECOND);
  pages.onPhone.game.mine.earnCoins(100);
  await pass(SECOND);
  vi.setSystemTime(Date.now() + HOUR);
  await pass(MINUTE);
  expect([...kindsOf(pages), coinsInCloud().earned]).toEqual(['syncing', 'conflict', 100]);
});

const step = fc.record({
  device: fc.nat(2),
  act: fc.constantFrom('play', 'play', 'play', 'playAndHide', 'close', 'keepLocal', 'takeCloud'),
  call: fc.constantFrom('getData', 'setData'),
  fault: fc.constantFrom(undefined, undefined, 'reject', 'loseAnswer', 'slowAnswer', 'slowCall'),
  wait: fc.constantFrom(0, 100, SECOND, 5 * SECOND, TURN),
});

/** Each move earns a bit of its own, so a game's coins tell which moves it holds. */
function createPlayer() {
  const devices = [0, 1, 2].map(() => ({ storage: createMemoryStorage(), visit: undefined }));
  const moves = { made: 0, givenUp: 0 };

  function close(device) {
    device.visit?.close();
    device.visit = undefined;
  }

  function answer(device, choice) {
    const conflict = device.visit.status();
    if (conflict.kind !== 'conflict') return;
    const here = device.visit.coins().earned;
    const inCloud = openCopy(conflict.inCloud.text).game.mine.store.getState().coins.earned;
    moves.givenUp |= choice === 'keepLocal' ? inCloud & ~here : here & ~inCloud;
    conflict[choice](conflict.inCloud);
    if (choice === 'takeCloud') close(device);
  }

  async function take({ device: index, act, call, fault, wait }) {
    const device = devices[index];
    const { fake, game, sync } = (device.visit ??= await launch(device.storage));
    Object.assign(fake.faults, { getData: undefined, setData: undefined, [call]: fault });
    if (act.startsWith('play')) {
      game.mine.earnCoins(moves.made + 1);
      moves.made = 2 * moves.made + 1;
      if (act === 'playAndHide') sync.hurry();
    } else if (act === 'close') close(device);
    else answer(device, act);
    await pass(wait);
  }

  /** Opens each device in turn on a sound line, and answers what it asks. */
  async function comeBack(choice) {
    devices.forEach(close);
    await pass(MINUTE);
    for (const device of devices) {
      device.visit = await launch(device.storage);
      answer(device, choice);
      await pass(TURN);
      close(device);
    }
  }

  return { moves, take, comeBack };
}

test('however three devices interleave, each move is in the cloud or was given up by the player', async () => {
  let runsWithAChoice = 0;
  const plans = fc.array(step, { minLength: 6, maxLength: 14, size: 'max' });
  const lastWord = fc.constantFrom('keepLocal', 'takeCloud');
  const property = fc.asyncProperty(plans, lastWord, async (plan, choice) => {
    emptyThePortal();
    const { moves, take, comeBack } = createPlayer();
    for (const next of plan) await take(next);
    await comeBack(choice);
    expect(coinsInCloud().earned | moves.givenUp).toBe(moves.made);
    if (moves.givenUp) runsWithAChoice++;
  });
  await fc.assert(property, { seed: 8, numRuns: 25 });
  expect(runsWithAChoice).toBeGreaterThan(10);
});
