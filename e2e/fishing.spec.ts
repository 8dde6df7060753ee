import AxeBuilder from '@axe-core/playwright';
import { createSandbox } from '../src/game/sandbox';
import { at, doing, pastTheLesson, withBestGear } from '../src/game/scenarios/fishing';
import { MOST_DRAW_CALLS } from '../src/tools/bench/probe';
import {
  anglerWith,
  byFinger,
  byMouse,
  FRAME,
  fromTheMenu,
  glance,
  stopTime,
} from './support/angler';
import { tapOnCanvas, untilPainted, watchCommits, watchFrames } from './support/canvas';
import { savedSection, startFrom } from './support/save';
import { button, expect, SCREENS, test } from './support/test';

const REEL_ON = ['frozen', 'swim', 'rush', 'slack', 'far'];

const saved = (page) => savedSection(page, 'fishing');

async function openWith(page, ...steps) {
  const sandbox = createSandbox();
  steps.forEach((step) => step(sandbox));
  await startFrom(page, sandbox);
  await page.goto('#/fishing');
}

test.describe('on a phone', () => {
  test.use(SCREENS.phone);

  test('a newcomer lands a fish, loses two, shops, keeps and releases, and reloads', async ({
    page,
  }) => {
    test.slow();
    // Fewer frames to draw, and the aquarium's fish keep still to be tapped.
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.clock.install({ time: Date.UTC(2026, 2, 2, 9) });
    await page.goto('?seed=journey');
    await untilPainted(page);
    await page.getByRole('link', { name: /River|Fishing/ }).click();
    await expect(button(page, 'Go fishing')).toBeVisible();
    await fromTheMenu(page);
    const angler = await byFinger(page);
    const card = page.getByRole('dialog', { name: 'Roach' });

    await test.step('read of the day’s gift above the counters', async () => {
      const gift = await page.getByText(/^Day 1/).boundingBox();
      const pause = await button(page, 'Pause').boundingBox();
      expect(gift.y + gift.height).toBeLessThanOrEqual(pause.y);
    });

    await test.step('land a fish, through a cancelled touch', async () => {
      await angler.castAndWait();
      await angler.until('swim', () => true);
      await angler.cancel();
      await angler.hold(false);
      await page.clock.fastForward(FRAME);
      expect((await glance(page)).cue).toBe('frozen');
      await angler.until('landing', ({ cue, needle }) => REEL_ON.includes(cue) && needle < 0.7);
      const gifts = page.locator('[data-toasts]');
      await expect(gifts).toContainText('food');
      const { y, height } = await gifts.boundingBox();
      expect(y + height).toBeLessThanOrEqual((await button(page, 'Pause').boundingBox()).y);
      await angler.until('idle');
      await expect(card).toContainText('New in the diary!');
    });

    await test.step('find the card after a reload, and keep the fish', async () => {
      await page.clock.resume();
      await page.reload();
      await untilPainted(page);
      await button(card, 'To the aquarium').tap();
      await stopTime(page);
      await button(card, 'Take').tap();
    });

    await test.step('miss a hook', async () => {
      await angler.castAndWait();
      await angler.until('lost');
      await expect(page.getByText(/^Too late/)).toBeVisible();
    });

    await test.step('snap a line', async () => {
      await angler.castAndWait();
      await angler.until('strain', () => true);
      await angler.until('lost', () => true);
      await angler.hold(false);
      await expect(page.getByText(/^The line snapped/)).toBeVisible();
    });

    await test.step('buy an upgrade', async () => {
      await page.clock.resume();
      await button(page, 'Shop').tap();
      await button(page.getByRole('group', { name: 'Bite rate' }).first(), /^Upgrade/).tap();
      await page.setViewportSize({ width: 568, height: 320 });
      await page.getByRole('tab', { name: 'Skins' }).tap();
      await expect(page.getByRole('tabpanel').getByRole('listitem').first()).toBeInViewport({
        ratio: 1,
      });
      await page.setViewportSize(SCREENS.phone.viewport);
      await button(page, 'Close').tap();
    });

    await test.step('release the fish, which pays nothing', async () => {
      const { coins } = await saved(page);

      await button(page, 'Pause').tap();
      await button(page, 'Aquarium').tap();
      await untilPainted(page);
      await tapOnCanvas(button(page, /^Roach,/));
      await button(page, 'Release').tap();
      await button(page.getByRole('dialog').filter({ hasText: 'pays nothing' }), 'Release').tap();
      await button(page, 'Back').tap();
      await expect(page.getByRole('dialog', { name: 'Pause' })).toBeVisible();
      await expect(button(page, 'Aquarium')).toBeFocused();
      expect((await saved(page)).coins).toBe(coins);
    });

    await test.step('find it all after a reload', async () => {
      await page.reload();
      await button(page, 'Go fishing').tap();
      await expect(button(page, 'Diary')).toContainText('1/37');
      expect(await saved(page)).toMatchObject({
        casts: 3,
        lures: { worm: { bite: 1 } },
        deeds: { kept: 1 },
        aquarium: { fish: [] },
      });
    });
  });
});

test.describe('on a small turned phone', () => {
  test.use({ ...SCREENS.phone, viewport: { width: 568, height: 320 } });

  test('news keeps off the deck, and the omens off a fight', async ({ page }) => {
    const forced = { bite: true, weather: 'rain' };
    await openWith(page, pastTheLesson, doing({ type: 'force', forced }));
    await fromTheMenu(page);
    const gift = await page.getByText(/^Day 1/).boundingBox();
    expect(gift.y + gift.height).toBeLessThan((await button(page, 'Pause').boundingBox()).y);

    const omen = page.getByText(/^Rain/);
    await expect(omen).toHaveCSS('opacity', '1');
    const { keyboard } = page;
    const angler = anglerWith(page, {
      down: () => keyboard.down('Space'),
      up: () => keyboard.up('Space'),
    });
    await angler.castAndWait();
    await angler.until('swim', () => true);
    await expect(omen).toHaveCSS('opacity', '0');
  });
});

test.describe('in a wide window', () => {
  test.use({ viewport: { width: 844, height: 480 } });

  test('a fish is landed by keyboard, with a pause in the fight', async ({ page }) => {
    await openWith(page, pastTheLesson, doing({ type: 'force', forced: { bite: true } }));
    await untilPainted(page);
    await stopTime(page);
    await button(page, 'Go fishing').press('Enter');
    const { keyboard } = page;
    const angler = anglerWith(page, {
      down: () => keyboard.down('Space'),
      up: () => keyboard.up('Space'),
    });
    await angler.castAndWait();
    await angler.until('swim', () => true);

    await keyboard.press('Escape');
    await expect(page.getByRole('dialog', { name: 'Pause' })).toBeVisible();
    await angler.hold(false);
    await page.clock.fastForward(60_000);
    await keyboard.press('Escape');
    await expect(button(page, /Hold to go on/)).toBeFocused();

    await angler.land();
    await expect(button(page, 'Take')).toBeVisible();
    await page.clock.resume();
    await keyboard.press('Space');
    await expect(page.getByRole('dialog')).toBeHidden();
    expect(await saved(page)).toMatchObject({ casts: 2, card: null });
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  });

  test('the busiest fight takes at most 20 calls a frame, and commits only for a new cue', async ({
    page,
  }) => {
    const [takeFrames, countCommits] = [await watchFrames(page), await watchCommits(page)];
    const forced = { boss: true, bite: true, weather: 'rain' };
    await openWith(
      page,
      pastTheLesson,
      withBestGear,
      at('swamp'),
      // The day's gift is taken beforehand, or its toast would end in the middle of the fight.
      doing({ type: 'checkIn' }, { type: 'skipTo', time: 'night' }, { type: 'force', forced }),
    );
    await fromTheMenu(page);
    const angler = byMouse(page);
    await angler.castAndWait();
    await angler.until('swim', () => true);

    const commits = await countCommits();
    await takeFrames();
    await page.clock.runFor(400);
    const frames = await takeFrames();
    expect((await glance(page)).cue).toBe('swim');
    expect(await countCommits()).toBe(commits);
    expect(frames.length).toBeGreaterThan(15);
    expect(Math.min(...frames)).toBeGreaterThan(0);
    expect(Math.max(...frames)).toBeLessThanOrEqual(MOST_DRAW_CALLS);
  });
});

test('the shop’s money lies below its goods on the smallest phones', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openWith(page, pastTheLesson);
  await button(page, 'Shop').click();
  const shop = page.getByRole('dialog');
  for (const [width, height] of [
    [320, 568],
    [568, 320],
  ]) {
    await page.setViewportSize({ width, height });
    const gap = async () => {
      const goods = await shop.locator('[data-popup-body]').boundingBox();
      const money = await shop.getByRole('button', { name: /coins/i }).last().boundingBox();
      return money.y - goods.y - goods.height;
    };
    await expect.poll(gap).toBeGreaterThanOrEqual(0);
  }
});
