import { HOUR, SECOND } from '../src/core/time/units';
import { createSandbox } from '../src/game/sandbox';
import { holding } from '../src/game/scenarios/kingdom';
import {
  digUntilDropLies,
  endSeason,
  goToArena,
  hireWorkers,
  planToLastRow,
  play,
  startDigging,
} from '../src/game/scenarios/mine';
import { MOST_DRAW_CALLS } from '../src/tools/bench/probe';
import {
  restingPoint,
  tapOnCanvas,
  untilPainted,
  untilSettled,
  watchCommits,
  watchFrames,
} from './support/canvas';
import { savedSection, startFrom } from './support/save';
import { button, expect, SCREENS, test } from './support/test';

const OPENED_AT = Date.UTC(2026, 2, 2, 9);

const coinsOf = async (page) => (await savedSection(page, 'mine')).coins.earned;
const arenaOf = async (page) => (await savedSection(page, 'mine')).season.arena;

/** The date stands still between moves, so the journey is the same on a machine of any speed. */
function controlDate(context) {
  let now = OPENED_AT;
  return (duration) => context.clock.setFixedTime((now += duration));
}

async function startJob(page) {
  await tapOnCanvas(button(page, /^Clay, level/));
  await button(page.getByRole('dialog'), /^Mine$/).click();
  await expect(button(page, /^Being dug: Clay/)).toBeAttached();
  return (await arenaOf(page)).jobs[0];
}

for (const [name, screen] of Object.entries(SCREENS)) {
  test.describe(name, () => {
    // One in full motion and one without, so that both ways of drawing are played through.
    test.use({ ...screen, reducedMotion: name === 'desktop' ? 'reduce' : 'no-preference' });

    test('a newcomer digs, collects, upgrades, reloads mid-job and comes back hours later', async ({
      page,
      context,
    }) => {
      const pass = controlDate(context);
      await pass(0);
      await page.goto('?seed=journey');
      await untilPainted(page);
      await page.getByRole('link', { name: /Mine/ }).click();
      await expect(page.getByText('Tap the ore that I point at')).toBeVisible();

      await test.step('dig and collect until an upgrade can be paid', async () => {
        while ((await coinsOf(page)) < 100) {
          await pass((await startJob(page)).duration);
          await tapOnCanvas(button(page, /^Collect \d/));
          await expect(button(page, /^Collect \d/)).toBeHidden();
        }
      });

      await test.step('upgrade', async () => {
        const before = await coinsOf(page);
        await button(page, 'Upgrade Prokop').click();
        await button(page.getByRole('dialog'), /^Upgrade/).click();
        await expect(button(page, /^Mine coins/)).toHaveAccessibleName(
          new RegExp(`\\b${before - 100}$`),
        );
        expect((await savedSection(page, 'mine')).season.workers[0].level).toBe(2);
      });

      await test.step('reload in the middle of a job', async () => {
        const job = await startJob(page);
        await pass(job.duration - 3 * SECOND);
        await page.reload();
        await untilPainted(page);
        await expect(page.getByText('3 s', { exact: true })).toBeVisible();
        expect((await arenaOf(page)).jobs).toEqual([job]);
      });

      await test.step('close the tab and come back', async () => {
        await page.goto('about:blank');
        await page.close();
        await pass(5 * HOUR + 70 * SECOND);
        const later = await context.newPage();
        await later.goto('#/mine');
        await button(later.getByRole('dialog', { name: 'Welcome back' }), 'Onward').click();
        const popup = later.getByRole('dialog', { name: 'While you were away' });
        await expect(popup).toContainText(/Time away\s*5\sh\s*Jobs/);
        await expect(popup).toContainText(/Jobs finished\s*1/);
        await expect(popup).toContainText('Clay: 1');
        await button(popup, 'Well done').click();
        await tapOnCanvas(button(later, /^Collect \d/));
        await expect.poll(async () => (await arenaOf(later)).drops).toEqual([]);
      });
    });
  });
}

test.describe('the camera', () => {
  test.use({ ...SCREENS.phone, reducedMotion: 'reduce' });

  test('pans, pinches, drops a cancelled touch and is saved', async ({ page, context }) => {
    await page.goto('?seed=journey#/mine');
    await untilPainted(page);
    const ore = button(page, /^Clay, level/);
    const device = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      device.send('Input.dispatchTouchEvent', { type, touchPoints });
    const start = await restingPoint(ore);
    const { width } = await ore.boundingBox();

    await touch('touchStart', start);
    await touch('touchCancel');
    await touch('touchStart', { x: 200, y: 500 });
    for (const y of [470, 440, 400]) await touch('touchMove', { x: 200, y });
    await touch('touchCancel');
    expect((await restingPoint(ore)).y).toBeLessThan(start.y - 50);
    await expect(page.getByRole('dialog')).toBeHidden();

    const fingers = (gap) => [0, gap].map((side, id) => ({ id, x: 200 + side, y: 400 }));
    await touch('touchStart', ...fingers(40));
    for (const gap of [50, 65, 80]) await touch('touchMove', ...fingers(gap));
    await touch('touchEnd');
    await expect.poll(async () => (await ore.boundingBox()).width).toBeGreaterThan(width * 1.5);
    await expect(page.getByRole('dialog')).toBeHidden();
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);

    const left = await restingPoint(ore);
    await page.reload();
    await untilPainted(page);
    expect(await restingPoint(ore)).toEqual(left);
  });
});

test.describe('a finger', () => {
  test.use({ ...SCREENS.phone, viewport: { width: 360, height: 640 }, reducedMotion: 'reduce' });

  test('that taps ore presses nothing in the panel that opens under it', async ({ page }) => {
    await page.goto('?seed=journey#/mine');
    await untilPainted(page);
    await button(page, /^Skip/).tap();
    await page.evaluate(() => {
      window.pressed = [];
      document.addEventListener('click', ({ target }) => {
        if (target.closest('[role=dialog]')) window.pressed.push(target.textContent);
      });
    });
    await page.touchscreen.tap(200, 470);
    await expect(page.getByRole('dialog')).toBeVisible();
    expect(await page.evaluate(() => window.pressed)).toEqual([]);
    await button(page.getByRole('dialog'), 'Close').tap();
    await expect(page.getByRole('dialog')).toBeHidden();
  });
});

test.describe('the season’s letter', () => {
  test.use({ ...SCREENS.phone, viewport: { width: 360, height: 640 }, reducedMotion: 'reduce' });

  test('unfolds under another with its parcel clear of its button', async ({ page }) => {
    const sandbox = createSandbox();
    holding({ safeGems: 10 })(sandbox);
    endSeason(sandbox);
    await startFrom(page, sandbox);
    await page.clock.setFixedTime(sandbox.clock.now());
    await page.goto('#/');
    await button(page, /^Mail/).tap();
    await button(page, /Season 1 is over/).tap();
    const letter = page.getByRole('region', { name: /Season 1 is over/ });
    const gap = async () => {
      const parcel = await letter.getByRole('list').boundingBox();
      return (await button(letter, 'Claim').boundingBox()).y - parcel.y - parcel.height;
    };
    await expect.poll(gap).toBeGreaterThanOrEqual(0);
  });
});

test.describe('a turned phone', () => {
  test.use({ ...SCREENS.phone, viewport: { width: 568, height: 320 }, reducedMotion: 'reduce' });

  test('shows the ore’s drops in its panel, and the countdown and the coins beside it', async ({
    page,
  }) => {
    await page.goto('?seed=journey#/mine');
    await untilPainted(page);
    await tapOnCanvas(button(page, /^Clay, level/));
    const panel = await page.getByRole('dialog').boundingBox();
    for (const name of [/^The season ends in/, /^Mine coins/]) {
      const { x, width } = await page.getByRole('button', { name }).first().boundingBox();
      expect(x + width).toBeLessThanOrEqual(panel.x);
    }
    await expect(page.getByRole('dialog').getByRole('listitem').last()).toBeInViewport({
      ratio: 1,
    });
    const tiles = await page.getByRole('dialog').getByRole('listitem').all();
    const boxes = await Promise.all(tiles.map((tile) => tile.boundingBox()));
    expect(new Set(boxes.map(({ y }) => y)).size).toBe(1);
    const picture = await tiles[0].locator('img').boundingBox();
    const amount = await tiles[0].getByText('12', { exact: true }).boundingBox();
    expect(amount.x).toBeGreaterThanOrEqual(picture.x + picture.width);

    await page.setViewportSize({ width: 320, height: 568 });
    const ore = await restingPoint(button(page, /^Clay, level/));
    expect(ore.y).toBeLessThan((await page.getByRole('dialog').boundingBox()).y - 22);
  });
});

async function openAfter(page, ...steps) {
  const sandbox = createSandbox();
  steps.forEach((step) => step(sandbox));
  play(sandbox, { type: 'look' });
  await startFrom(page, sandbox);
  await page.clock.setFixedTime(sandbox.clock.now());
  await page.goto('#/mine');
  await untilPainted(page);
}

test.describe('the smallest turned phone', () => {
  test.use({ ...SCREENS.phone, viewport: { width: 568, height: 320 }, reducedMotion: 'reduce' });

  test('has room for the tutorial’s arrow and the crew’s badges', async ({ page }) => {
    await openAfter(page, digUntilDropLies);
    const hint = page.getByText(/^Something/).locator('..');
    const drop = button(page, /^Collect \d/);
    const gap = async () => (await hint.boundingBox()).y - (await restingPoint(drop)).y;
    await expect.poll(gap).toBeGreaterThan(55);
    const badge = button(page, 'Upgrade Prokop').locator('[id$=badge]');
    await expect(badge).toBeInViewport({ ratio: 1 });
  });

  test('stands all three tools below the coins', async ({ page }) => {
    await openAfter(page, holding({ shovel: 12, drill: 3, tnt: 5 }), startDigging);
    await button(page, /^Being dug/).dispatchEvent('click');
    const badge = button(page.getByRole('dialog'), /^Shovel/).locator('[id$=badge]');
    await restingPoint(badge);
    const coins = await button(page, /^Mine coins/).boundingBox();
    expect((await badge.boundingBox()).y).toBeGreaterThan(coins.y + coins.height);
    await expect(button(page.getByRole('dialog'), /TNT/)).toBeInViewport({ ratio: 1 });
  });
});

test('a panel opened by mouse and closed by key leaves the focus on its ore', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('?seed=journey#/mine');
  await untilPainted(page);
  const ore = button(page, /^Clay, level/);
  await tapOnCanvas(ore);
  await button(page.getByRole('dialog'), 'Close').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(ore).not.toBeFocused();
  await tapOnCanvas(ore);
  await expect(page.getByRole('dialog')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(ore).toBeFocused();
});

test.describe('drawing', () => {
  test.use(SCREENS.desktop);

  test('a busy mine takes at most 20 calls a frame, and no React commit', async ({ page }) => {
    const sandbox = createSandbox();
    goToArena(sandbox, 2);
    hireWorkers(sandbox, 3);
    planToLastRow(sandbox);
    play(sandbox, { type: 'look' });
    await startFrom(page, sandbox);
    await page.clock.setFixedTime(sandbox.clock.now());
    const [takeFrames, countCommits] = [await watchFrames(page), await watchCommits(page)];
    await page.goto('#/mine');
    await untilSettled(page);
    const frames = [];
    const untilFrames = (count) =>
      expect.poll(async () => frames.push(...(await takeFrames()))).toBeGreaterThan(count);
    await untilFrames(5);

    const commits = await countCommits();
    await page.mouse.move(640, 360);
    await page.mouse.wheel(0, 600);
    await untilFrames(frames.length + 3);
    expect(Math.max(...frames)).toBeGreaterThan(0);
    expect(Math.max(...frames)).toBeLessThanOrEqual(MOST_DRAW_CALLS);
    await expect.poll(async () => (await arenaOf(page)).camera?.zoom).toBeLessThan(0.8);

    const settled = await countCommits();
    await untilFrames(frames.length + 15);
    expect(commits).toBeGreaterThan(0);
    expect(await countCommits()).toBe(settled);
  });
});
