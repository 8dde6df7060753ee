import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '@/core/time/units';
import { createPauses } from '../portalPauses';
import { createFakeSdk } from './fake/fakeSdk';
import { userOf } from './fake/server';
import { withHashFreed } from './launchAddress';
import { openYandex } from './openYandex';

const pass = (duration) => vi.advanceTimersByTimeAsync(duration);

/** A promise's outcome so far, which a test can read without waiting for it. */
function watch(promise) {
  const outcome = { state: 'pending' };
  promise.then(
    (value) => Object.assign(outcome, { state: 'resolved', value }),
    () => Object.assign(outcome, { state: 'rejected' }),
  );
  return outcome;
}

async function open(options) {
  const fake = createFakeSdk(options);
  const pauses = createPauses();
  const portal = await openYandex(fake.init, pauses);
  portal.marks.ready();
  return { fake, pauses, portal, reasons: pauses.reasons.getState };
}

const count = (fake, name) => fake.calls.filter((call) => call === name).length;

beforeEach(() => {
  vi.useFakeTimers();
  vi.spyOn(console, 'warn').mockReturnValue();
});

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

describe('start-up', () => {
  test('takes the language and the time from the portal, after its storage is ready', async () => {
    const { portal, fake } = await open({ lang: 'kk', lead: -DAY });
    expect(portal.locale()).toBe('kk');
    expect(portal.clock.now()).toBe(Date.now() - DAY);
    expect(fake.calls).toEqual(['init', 'getStorage', 'ready']);
  });

  test.each(['reject', 'throw', 'hang'])('goes on stand-alone if init does a %s', async (init) => {
    const opening = watch(openYandex(createFakeSdk({ faults: { init } }).init, createPauses()));
    await pass(8 * SECOND);
    expect(Object.keys(opening.value).toSorted()).toEqual(['locale', 'marks']);
    expect(opening.value.locale()).toBeUndefined();
  });

  test.each(['reject', 'throw', 'hang'])('outlives a %s of getStorage', async (getStorage) => {
    const opening = watch(open({ lang: 'tr', faults: { getStorage } }));
    await pass(3 * SECOND);
    expect(opening.value.portal.locale()).toBe('tr');
  });

  test('an SDK that comes too late still hears the marks, and can pause the game', async () => {
    const [fake, pauses] = [createFakeSdk(), createPauses()];
    const slowly = () => new Promise((resolve) => setTimeout(resolve, MINUTE)).then(fake.init);
    const opening = watch(openYandex(slowly, pauses));
    await pass(10 * SECOND);
    opening.value.marks.ready();
    opening.value.marks.setPlaying(true);
    await pass(MINUTE);
    expect(fake.calls).toEqual(['init', 'ready', 'start']);
    fake.fire('game_api_pause');
    expect(pauses.reasons.getState()).toEqual(['portal']);
  });

  test.each(['throw', 'reject'])('time runs on from the last reading (%s)', async (fault) => {
    const { portal, fake } = await open({ lead: HOUR });
    const before = portal.clock.now();
    fake.faults.serverTime = fault;
    await pass(MINUTE);
    expect(portal.clock.now()).toBe(before + MINUTE);
  });
});

test.each([
  ['?sdk=%2Fv2.js#origin=a%3Ab&app-id=7', '?sdk=%2Fv2.js&origin=a%3Ab&app-id=7#/'],
  ['#app-id=7', '?app-id=7#/'],
  ['?app-id=7#/mine', '?app-id=7#/mine'],
  ['', ''],
])('a launch at "%s" keeps the portal’s parameters out of the routes’ way', (given, wanted) => {
  const page = 'http://localhost/7/index.html';
  expect(withHashFreed(page + given)).toBe(page + wanted);
});

describe('marks', () => {
  test('one that throws does not keep the next from being told', async () => {
    const { portal, fake } = await open({ faults: { ready: 'throw', start: 'throw' } });
    portal.marks.setPlaying(true);
    portal.marks.setPlaying(false);
    expect(fake.calls.slice(2)).toEqual(['ready', 'start', 'stop']);
  });

  test('ready comes once, before any other mark or ad', async () => {
    const fake = createFakeSdk();
    const { marks, ads } = await openYandex(fake.init, createPauses());
    marks.setPlaying(true);
    await ads.showInterstitial();
    marks.ready();
    marks.ready();
    marks.setPlaying(true);
    expect(fake.calls.slice(2)).toEqual(['ready', 'start']);
  });

  test('the portal’s own start on resuming is taken back if a menu is open by then', async () => {
    const { portal, fake } = await open();
    portal.marks.setPlaying(true);
    fake.fire('game_api_pause');
    portal.marks.setPlaying(false);
    fake.fire('game_api_resume');
    await pass(1);
    expect(fake.isPlaying()).toBe(false);
  });

  test('a pause lasts until its last reason has gone, however often each is told', async () => {
    const { portal, fake, reasons } = await open();
    void portal.ads.showInterstitial();
    fake.fire('game_api_resume', 'game_api_pause', 'onOpen', 'game_api_pause', 'onClose');
    expect(reasons()).toEqual(['portal']);
    fake.fire('game_api_resume');
    expect(reasons()).toEqual([]);
  });
});

describe('ads', () => {
  test.each([
    ['shown', ['onOpen', 'onClose']],
    ['refused as too frequent', ['onClose']],
    ['failed', ['onError', 'onClose']],
    ['offline', ['onOffline']],
    ['closed before it opened', ['onClose', 'onOpen']],
  ])('an interstitial that is %s ends its pause at once', async (_, happenings) => {
    const { portal, fake, reasons } = await open();
    const ad = watch(portal.ads.showInterstitial());
    expect(reasons()).toEqual(['ad']);
    fake.fire(...happenings);
    await pass(0);
    expect([ad.state, reasons()]).toEqual(['resolved', []]);
  });

  test('in any order, a reward is given once if it is reported, and the pause ends', async () => {
    const callbacks = ['onOpen', 'onRewarded', 'onClose', 'onError', 'onOffline'];
    const step = fc.tuple(fc.constantFrom(...callbacks), fc.constantFrom(0, 500, 20 * SECOND));
    const property = fc.asyncProperty(fc.array(step, { maxLength: 6 }), async (steps) => {
      const { portal, fake, reasons } = await open();
      const onEarned = vi.fn<() => void>();
      const ad = watch(portal.ads.showRewarded(onEarned));
      for (const [callback, delay] of steps) {
        await pass(delay);
        fake.fire(callback);
      }
      await pass(MINUTE);
      const came = (...names) => steps.some(([callback]) => names.includes(callback));
      const isStillOpen = came('onOpen') && !came('onClose', 'onError', 'onOffline');
      expect(onEarned).toHaveBeenCalledTimes(came('onRewarded') ? 1 : 0);
      expect(reasons()).toEqual(isStillOpen ? ['ad'] : []);
      expect(isStillOpen || ad.state === 'resolved').toBe(true);
      expect(!ad.value || came('onRewarded')).toBe(true);
    });
    await fc.assert(property, { seed: 9, numRuns: 150 });
  });

  test('a reward reported just after the closing counts', async () => {
    const { portal, fake } = await open();
    const ad = portal.ads.showRewarded();
    fake.fire('onOpen', 'onClose');
    await pass(SECOND / 2);
    fake.fire('onRewarded');
    expect(await ad).toBe(true);
  });

  test('an open ad has no time limit, but the player can end one that never closes', async () => {
    const { portal, fake, pauses } = await open();
    const ad = watch(portal.ads.showRewarded());
    fake.fire('onOpen', 'game_api_pause', 'onRewarded');
    await pass(HOUR);
    expect(ad.state).toBe('pending');
    pauses.dismiss();
    await pass(0);
    expect([ad.value, pauses.reasons.getState()]).toEqual([true, []]);
  });

  test('a call that throws is no ad, and a second call during an ad is not made', async () => {
    const { portal, fake } = await open({ faults: { showRewardedVideo: 'throw' } });
    expect(await portal.ads.showRewarded()).toBe(false);
    void portal.ads.showInterstitial();
    await portal.ads.showInterstitial();
    expect(count(fake, 'showFullscreenAdv')).toBe(1);
  });
});

describe('the cloud', () => {
  test('each reading is fresh, and writing the same record again is no fault', async () => {
    const { portal, fake } = await open();
    expect(await portal.cloud.read()).toEqual({ player: 'guest', record: undefined });
    userOf(fake.server, 'guest').data = '{"record":{"from":"elsewhere"}}';
    expect((await portal.cloud.read()).record).toEqual({ from: 'elsewhere' });
    await expect(portal.cloud.write({ from: 'elsewhere' })).resolves.toBeUndefined();
  });

  test('the size is counted in bytes', async () => {
    const { portal } = await open();
    expect(portal.cloud.fits({ text: 'z'.repeat(150_000) })).toBe(true);
    expect(portal.cloud.fits({ text: 'я'.repeat(150_000) })).toBe(false);
  });

  test('nothing is written for a player whose record has not been read', async () => {
    const { portal, fake } = await open();
    await expect(portal.cloud.write({})).rejects.toThrow('not been read');
    await portal.cloud.read();
    await portal.account.signIn();
    await expect(portal.cloud.write({})).rejects.toThrow('not been read');
    expect(count(fake, 'setData')).toBe(0);
  });

  test('calls over the allowance are not sent, and it comes back', async () => {
    const { portal, fake } = await open();
    await Promise.allSettled(Array.from({ length: 30 }, portal.cloud.read));
    await pass(5 * MINUTE);
    await portal.cloud.read();
    expect([count(fake, 'getPlayer'), fake.breaches]).toEqual([21, []]);
  });
});

describe('the leaderboard', () => {
  test('a closed sign-in dialog leaves a guest, and no pause', async () => {
    const { portal, reasons } = await open({ faults: { openAuthDialog: 'reject' } });
    await portal.account.signIn();
    expect([portal.account.isSignedIn.getState(), reasons()]).toEqual([false, []]);
  });

  test('shows the best and the player’s neighbours, and keeps a better score', async () => {
    const { portal, fake } = await open();
    for (let score = 10; score < 30; score++) userOf(fake.server, `rival${score}`).score = score;
    expect(await portal.leaderboard.standings()).toHaveLength(10);
    await portal.account.signIn();
    await portal.leaderboard.post(5);
    await pass(SECOND);
    await portal.leaderboard.post(3);
    expect((await portal.leaderboard.standings()).slice(-3)).toEqual([
      { rank: 19, name: 'rival11', score: 11, isOwn: false },
      { rank: 20, name: 'rival10', score: 10, isOwn: false },
      { rank: 21, name: 'ivan', score: 5, isOwn: true },
    ]);
    expect(fake.breaches).toEqual([]);
  });

  test('opening it every second stays within the allowance, and a fault is not remembered', async () => {
    const { portal, fake } = await open({ faults: { getEntries: 'reject' } });
    await expect(portal.leaderboard.standings()).rejects.toThrow('failed');
    fake.faults.getEntries = undefined;
    for (let second = 0; second < 400; second++) {
      expect(await portal.leaderboard.standings()).toEqual([]);
      await pass(SECOND);
    }
    expect(fake.breaches).toEqual([]);
  });
});
