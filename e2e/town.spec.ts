import { text as army } from '../src/features/army/text/en';
import { createSandbox } from '../src/game/sandbox';
import { withAllPets } from '../src/game/scenarios/kingdom';
import { mixedArmy, raidAnnounced } from '../src/game/scenarios/realm';
import { MOST_DRAW_CALLS } from '../src/tools/bench/probe';
import {
  restingPoint,
  tapAt,
  untilPainted,
  untilSettled,
  watchCommits,
  watchFrames,
} from './support/canvas';
import { startFrom } from './support/save';
import { expect, SCREENS, test } from './support/test';

const PHONES = [
  [390, 844],
  [844, 390],
  [360, 640],
  [320, 568],
  [568, 320],
];

const pictureOf = (page) => page.locator('canvas').screenshot();

for (const [name, screen] of Object.entries(SCREENS)) {
  test.describe(`the town on a ${name}`, () => {
    test.use(screen);

    test('lives without React, and its hill leads to the mine', async ({ page }) => {
      const takeFrames = await watchFrames(page);
      const commits = await watchCommits(page);
      // The counters' timers may render, so the date stands still.
      await page.clock.setFixedTime(Date.now());
      await page.goto('./');
      await untilSettled(page);
      const hill = await restingPoint(page.locator('[data-place=mine]'));

      const commitsBefore = await commits();
      await takeFrames();
      const frames = [];
      await expect.poll(async () => frames.push(...(await takeFrames()))).toBeGreaterThan(10);
      expect(Math.max(...frames)).toBeLessThanOrEqual(MOST_DRAW_CALLS);
      expect(await commits()).toBe(commitsBefore);

      const navigation = page.waitForEvent('framenavigated', (frame) =>
        frame.url().endsWith('#/mine'),
      );
      await tapAt(page, hill);
      await navigation;
    });
  });
}

test('with reduced motion the town stands still, and a focused place is outlined', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('./');
  await untilSettled(page);
  const hill = page.locator('[data-place=mine]');
  await restingPoint(hill);
  const still = await pictureOf(page);
  await page.waitForTimeout(500);
  expect((await pictureOf(page)).equals(still)).toBe(true);

  const unlit = await hill.screenshot();
  await page.getByRole('link', { name: 'Mine' }).focus();
  await expect.poll(async () => (await hill.screenshot()).equals(unlit)).toBe(false);
});

const coveredControls = (page) =>
  page.locator('main :is(a, button)').evaluateAll((controls) =>
    controls.flatMap((control) => {
      const { x, y, width, height } = control.getBoundingClientRect();
      const top = document.elementFromPoint(x + width / 2, y + height / 2);
      return control.contains(top) ? [] : control.outerHTML;
    }),
  );

test('no sign or button hides a pet on a phone, upright or turned', async ({ page }) => {
  const sandbox = createSandbox();
  withAllPets(sandbox);
  await startFrom(page, sandbox);
  await page.clock.setFixedTime(sandbox.clock.now());
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('?lang=ru');
  await untilPainted(page);
  for (const [width, height] of PHONES) {
    await page.setViewportSize({ width, height });
    await restingPoint(page.getByRole('button', { name: 'Жар-птица' }));
    // The town is painted anew for each shape, and a note covers it meanwhile.
    await untilPainted(page);
    expect(await coveredControls(page)).toEqual([]);
    expect(
      await page.getByRole('link', { name: 'Рудник' }).evaluate((sign) => sign.offsetHeight),
    ).toBeGreaterThanOrEqual(44);
  }

  await page.setViewportSize({ width: 320, height: 568 });
  const frog = page.getByRole('button', { name: 'Царевна-лягушка' });
  await restingPoint(frog);
  const { y, height } = await frog.boundingBox();
  const buildings = await page.getByRole('button', { name: 'Постройки' }).boundingBox();
  expect(y + height).toBeLessThanOrEqual(buildings.y);
});

test('on a small turned phone the army takes orders without scrolling', async ({ page }) => {
  await page.setViewportSize({ width: 568, height: 320 });
  await page.goto('./');
  await page.getByRole('button', { name: 'Army' }).click();
  const order = (name) => page.getByRole('dialog').getByRole('button', { name, exact: true });
  await expect(order(army.garrison.confirm)).toBeInViewport({ ratio: 1 });
  await page.getByRole('tab', { name: army.tabs.recruit }).click();
  await expect(order(army.recruit.confirm)).toBeInViewport({ ratio: 1 });
});

test('on a small phone a raid shows its figures and its button at once', async ({ page }) => {
  const sandbox = createSandbox();
  mixedArmy(sandbox);
  raidAnnounced(sandbox);
  await startFrom(page, sandbox);
  await page.clock.setFixedTime(sandbox.clock.now());
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.setViewportSize({ width: 568, height: 320 });
  await page.goto('./');
  await page.getByRole('button', { name: /^Raid/ }).click();
  const raid = page.getByRole('dialog');
  const station = raid.getByRole('button', { name: army.garrison.confirm, exact: true });
  await expect(station).toBeInViewport({ ratio: 1 });
  await raid.getByRole('switch').click();
  for (const size of [
    { width: 568, height: 320 },
    { width: 320, height: 568 },
  ]) {
    await page.setViewportSize(size);
    await raid.getByRole('slider', { name: 'Archers' }).focus();
    await expect(station).toBeInViewport({ ratio: 1 });
    await expect(raid.getByText(/^Power \d/)).toBeInViewport({ ratio: 1 });
  }
});

test.describe('on a small phone', () => {
  test.use({
    ...SCREENS.phone,
    viewport: { width: 320, height: 568 },
    contextOptions: { reducedMotion: 'reduce' },
  });

  test('no control is covered, a tap upgrades, and a popup outlasts turning the phone', async ({
    page,
  }) => {
    await page.goto('./');
    await untilPainted(page);
    const farm = await restingPoint(page.getByRole('button', { name: 'Farm, level 1' }));
    expect(await coveredControls(page)).toEqual([]);

    await tapAt(page, farm);
    await page.getByRole('dialog', { name: 'Farm' }).getByRole('button', { name: 'Upgrade' }).tap();
    await expect(page.getByText('Ordered: Farm, level 2')).toBeAttached();

    await page.getByRole('button', { name: 'Knapsack' }).tap();
    await expect(page.getByRole('dialog')).toBeVisible();
    await page.setViewportSize({ width: 568, height: 320 });
    await restingPoint(page.locator('[data-place=mine]'));
    await expect(page.getByRole('dialog')).toBeVisible();
  });
});
