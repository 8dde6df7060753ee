import { describe, expect, it } from 'vitest';
import { range } from '@/core/collections';
import { SAVE_KEY } from '@/core/save/saveFile';
import { MINUTE } from '@/core/time/units';
import { standAlonePortal } from '@/platform/portal';
import { createSandbox } from '@/game/sandbox';
import {
  caught,
  doing,
  landed,
  playingUntil,
  seasoned,
  withAquarium,
  withCoins,
} from '@/game/scenarios/fishing';
import { keptFish, nextSlotPrice } from './rules/aquarium';
import { diaryPage } from './rules/queries/diary';
import { lureOffers, rodOffers } from './rules/queries/gear';

const PIKE = { species: 'pike', variant: 'gold', kg: 2 };

function playerAfter(...steps) {
  const sandbox = createSandbox();
  steps.forEach((step) => step(sandbox));
  const { fishing } = sandbox.game;
  return {
    ...sandbox,
    ...fishing,
    sandbox,
    refusalOf: (action) => fishing.dispatch(action).refusal,
  };
}

describe('the shop', () => {
  it.each([
    ['rod', rodOffers],
    ['lure', lureOffers],
  ])('gives each %s upgrade the stat and the price that it showed, up to level 4', (_, offers) => {
    const { read, dispatch, refusalOf } = playerAfter(withCoins(10_000));
    const offer = () => offers(read())[0].upgrades[0];
    for (const level of range(4)) {
      const [shown, { coins }] = [offer(), read()];
      dispatch(shown.action);
      expect(shown.after).toBeGreaterThan(shown.before);
      expect(offer()).toMatchObject({ level: level + 1, before: shown.after });
      expect(read().coins).toBe(coins - shown.price);
    }
    expect(refusalOf(offer().action)).toEqual({ code: 'topLevel' });
  });

  it.each([
    [
      { type: 'buyRod', rod: 'birch' },
      { code: 'notEnoughCoins', missing: 5900 },
    ],
    [{ type: 'buyRod', rod: 'hazel' }, { code: 'alreadyOwned' }],
    [{ type: 'equipLure', lure: 'fly' }, { code: 'notOwned' }],
    [{ type: 'upgradeRod', rod: 'oak', part: 'line' }, { code: 'notOwned' }],
    [{ type: 'wearSkin', skin: 'swan' }, { code: 'notOwned' }],
    [
      { type: 'buySkin', skin: 'neon' },
      { code: 'notEnoughItems', item: 'gems', missing: 40 },
    ],
    [{ type: 'travel', water: 'sea' }, { code: 'waterLocked' }],
    [{ type: 'claimPage', water: 'river' }, { code: 'notFinished' }],
    [{ type: 'keepCatch' }, { code: 'noCatch' }],
  ])('refuses %o and changes nothing', (action, refusal) => {
    const { read, refusalOf } = playerAfter(withCoins(100));
    const before = read();
    expect(refusalOf(action)).toEqual(refusal);
    expect(read()).toBe(before);
  });

  it("takes a skin's gems from the inventory, once", () => {
    const { game, read, dispatch } = playerAfter();
    game.inventory.dispatch({ type: 'add', items: { gems: 100 } });
    range(2).forEach(() => dispatch({ type: 'buySkin', skin: 'neon' }));
    expect([read().bobber, game.inventory.count('gems')]).toEqual(['neon', 60]);
  });
});

describe('the diary', () => {
  it('keeps the count, the best weight and each variant', () => {
    const { read } = playerAfter(caught(PIKE, { ...PIKE, kg: 3 }, { ...PIKE, variant: 'plain' }));
    expect(diaryPage(read(), 'river').species.find(({ id }) => id === 'pike')).toMatchObject({
      count: 3,
      bestKg: 3,
      variants: { gold: 2, plain: 1, copper: 0 },
    });
  });

  it('pays for a full page once', () => {
    const { read, dispatch } = playerAfter(seasoned);
    const { coins } = read();
    range(2).forEach(() => dispatch({ type: 'claimPage', water: 'river' }));
    expect(read().coins).toBe(coins + 3000);
  });
});

describe('the aquarium', () => {
  it('keeps a free copy, and releasing it pays nothing', () => {
    const { read, dispatch, refusalOf } = playerAfter(landed(PIKE), doing({ type: 'keepCatch' }));
    expect(refusalOf({ type: 'keepCatch' })).toEqual({ code: 'alreadyKept' });
    expect([keptFish(read()), read().coins]).toEqual([[{ ...PIKE, id: 1 }], 360]);
    dispatch({ type: 'releaseFish', id: 1 });
    expect([keptFish(read()), read().coins]).toEqual([[], 360]);
  });

  it('has six slots, and grows to twelve', () => {
    const keep = [landed(PIKE), doing({ type: 'keepCatch' })];
    const { read, dispatch, refusalOf } = playerAfter(
      withCoins(200_000),
      withAquarium,
      ...keep,
      landed(PIKE),
    );
    expect(refusalOf({ type: 'keepCatch' })).toEqual({ code: 'aquariumFull' });
    const prices = range(6).map(() => [nextSlotPrice(read()), dispatch({ type: 'buySlot' })][0]);
    expect([prices[0], prices[5], read().aquarium.slots]).toEqual([1500, 100_000, 12]);
    expect(refusalOf({ type: 'buySlot' })).toEqual({ code: 'largestAquarium' });
  });
});

it('ids from another release survive a save, and disturb nothing', () => {
  const { storage, reopen, read } = playerAfter(withAquarium);
  const save = JSON.parse(storage.read(SAVE_KEY));
  const { data } = save.sections.fishing;
  const kraken = { id: 99, species: 'kraken', variant: 'ruby', kg: 900 };
  data.aquarium.fish.unshift(kraken);
  data.diary.kraken = { bestKg: 900, variants: { ruby: 1 } };
  Object.assign(data, { water: 'moat', rod: 'harpoon', lure: 'net' });
  storage.write(SAVE_KEY, JSON.stringify(save));

  const later = reopen();
  expect(keptFish(later.game.fishing.read())).toEqual(keptFish(read()));
  [playingUntil('landing'), doing({ type: 'keepCatch' })].forEach((step) => step(later));
  const last = later.reopen().game.fishing.read();
  expect(keptFish(last)).toHaveLength(6);
  expect(last).toMatchObject({ diary: { kraken: { bestKg: 900 } }, rod: 'harpoon' });
  expect(last.aquarium.fish).toContainEqual(kraken);
});

it('starting over clears fishing alone, and takes the line in', () => {
  const { game, read, dispatch, angler } = playerAfter(seasoned, playingUntil('swim'));
  game.inventory.dispatch({ type: 'add', items: { gems: 5 } });
  dispatch({ type: 'reset' });
  expect(read()).toMatchObject({ coins: 0, water: 'river', achievements: [], lantern: false });
  expect([angler.store.getState().phase, game.inventory.count('gems')]).toEqual(['idle', 5]);
});

describe('ads', () => {
  it('do not exist stand-alone', () => {
    expect(playerAfter().adBreaks).toBeUndefined();
  });

  it('come no sooner than two minutes into a visit, and three minutes apart', async () => {
    const shownAt = [];
    let minute = 0;
    const ads = {
      showInterstitial: async () => void shownAt.push(minute),
      showRewarded: async () => true,
    };
    const { game, wait } = createSandbox({ portal: { ...standAlonePortal, ads } });
    for (; minute < 10; minute += 0.5) {
      await game.fishing.adBreaks.takeBreak();
      wait(MINUTE / 2);
    }
    expect(shownAt).toEqual([2, 5, 8]);
  });

  it('earn nothing when they fail', async () => {
    const ads = { showRewarded: () => Promise.reject(new Error('blocked')) };
    const { game } = createSandbox({ portal: { ...standAlonePortal, ads } });
    expect(await game.fishing.adBreaks.watchRewarded()).toBe(false);
  });
});
