import { overlaps } from '../src/core/geometry';
import { HOUR } from '../src/core/time/units';
import { createSandbox } from '../src/game/sandbox';
import { busyRealm } from '../src/game/scenarios/busyRealm';
import { onTheMarch } from '../src/game/scenarios/realm';
import { MOST_DRAW_CALLS } from '../src/tools/bench/probe';
import { restingPoint, tapAt, tapOnCanvas, untilPainted, watchFrames } from './support/canvas';
import { savedSection, startFrom } from './support/save';
import { button, expect, SCREENS, test } from './support/test';

const OPENED_AT = Date.UTC(2026, 2, 2, 9);

const camp = (page) => button(page, /^Bandit Camp, /);

for (const [name, screen] of Object.entries(SCREENS)) {
  test.describe(name, () => {
    test.use({ ...screen, contextOptions: { reducedMotion: 'reduce' } });

    test('two armies march while the game is closed, and report in turn', async ({ context }) => {
      await context.clock.setFixedTime(OPENED_AT);
      const page = await context.newPage();
      await page.goto('?seed=journey');
      await untilPainted(page);
      await page.getByRole('link', { name: 'Set Out' }).click();
      await expect(page.getByText('Tap the camp that I point at')).toBeVisible();
      await untilPainted(page);
      const attack = page.getByRole('dialog', { name: 'Bandit Camp' });

      await test.step('send the recommended force, and then the rest', async () => {
        await tapOnCanvas(camp(page));
        await expect(attack.getByRole('status')).toHaveText('A sure win: 100%');
        await expect(attack.getByText('Loot', { exact: true })).toBeInViewport({ ratio: 1 });
        await button(attack, 'Soldiers: one less').click();
        await button(attack, /^March$/).click();
        await tapOnCanvas(camp(page));
        await expect(attack.getByRole('alert')).toContainText('gets there first');
        await button(attack, /^March$/).click();
        await expect(button(page, /^Free/)).toHaveAccessibleName(
          'Free 0 Garrison 0 On the march 25',
        );
      });

      const [first, second] = (await savedSection(page, 'world')).marches;
      await page.close();
      await context.clock.setFixedTime(OPENED_AT + 2 * HOUR);
      const later = await context.newPage();
      await later.goto('./');
      await button(later.getByRole('dialog', { name: 'Welcome back' }), 'Onward').click();
      const popup = later.getByRole('dialog', { name: 'The army has returned' });

      await test.step('the first has won, and the second found the camp empty', async () => {
        await expect(popup).toContainText('Victory');
        await expect(popup).toContainText(`of ${first.sent.infantry}`);
        await expect(popup).toContainText('15 food, 15 wood');
        await button(popup, 'Next').click();
        await expect(popup).toContainText('The camp is empty');
        await expect(popup).toContainText(`${second.sent.infantry} of ${second.sent.infantry}`);
        await button(popup, 'Good').click();
        await expect(popup).toBeHidden();
      });

      const { reports } = await savedSection(later, 'world');
      expect(reports.map(({ isSeen }) => isSeen)).toEqual([true, true]);
    });
  });
}

async function openMap(page, step) {
  const sandbox = createSandbox();
  step(sandbox);
  sandbox.game.world.dispatch({ type: 'finishTutorial' });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await startFrom(page, sandbox);
  await page.clock.setFixedTime(sandbox.clock.now());
  await page.goto('#/world');
  await untilPainted(page);
}

for (const [name, screen] of Object.entries(SCREENS)) {
  test.describe(name, () => {
    test.use(screen);

    test('a march’s tag pans the map when dragged, and opens the list when tapped', async ({
      page,
    }) => {
      await openMap(page, onTheMarch);
      const tag = page.locator('[data-march] button');
      const from = await restingPoint(tag);
      const to = { x: from.x, y: from.y + 60 };
      const before = await restingPoint(camp(page));
      if (screen.hasTouch) {
        const device = await page.context().newCDPSession(page);
        const touch = (type, ...touchPoints) =>
          device.send('Input.dispatchTouchEvent', { type, touchPoints });
        await touch('touchStart', from);
        for (const drop of [20, 40, 60]) await touch('touchMove', { ...from, y: from.y + drop });
        await touch('touchEnd');
      } else {
        await page.mouse.move(from.x, from.y);
        await page.mouse.down();
        await page.mouse.move(to.x, to.y, { steps: 3 });
        await page.mouse.up();
      }
      expect((await restingPoint(camp(page))).y).toBeGreaterThan(before.y + 40);
      await expect(page.getByRole('dialog')).toBeHidden();
      await tapAt(page, await restingPoint(tag));
      await expect(page.getByRole('dialog')).toHaveAccessibleName('Marches');
    });
  });
}

test('a small phone’s attack window leads to the choice of a commander', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await openMap(page, ({ game }) => game.world.grantCommander('ilya', 10));
  await camp(page).dispatchEvent('click');
  await button(page, 'Commander').click();
  await expect(page.getByRole('radio').last()).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('radio').first()).toBeFocused();
});

async function overlappingLabels(page) {
  const areas = await page
    .locator(':is([data-label], [data-march]):not([data-covered]) [data-tone]')
    .evaluateAll((labels) => labels.map((label) => label.getBoundingClientRect().toJSON()));
  expect(areas.length).toBeGreaterThan(10);
  return areas.filter((area, index) =>
    areas.slice(0, index).some((other) => overlaps(area, other)),
  );
}

test('a busy map draws in few calls, and answers drag, wheel and keys', async ({ page }) => {
  const sandbox = createSandbox();
  busyRealm(sandbox);
  sandbox.game.world.dispatch({ type: 'dismissAllReports' });
  sandbox.game.world.dispatch({ type: 'dismissEnding' });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await startFrom(page, sandbox);
  await page.clock.setFixedTime(sandbox.clock.now());
  const takeFrames = await watchFrames(page);
  await page.goto('#/world');
  await untilPainted(page);
  const start = await restingPoint(camp(page));
  const widthOf = async () => (await camp(page).boundingBox()).width;

  await page.mouse.move(300, 300);
  await page.mouse.down();
  await page.mouse.move(420, 340, { steps: 4 });
  await page.mouse.up();
  expect((await restingPoint(camp(page))).x).toBeGreaterThan(start.x + 80);

  const usual = await widthOf();
  await page.mouse.wheel(0, 300);
  await expect.poll(widthOf).toBeLessThan(usual);
  await expect.poll(() => overlappingLabels(page)).toEqual([]);

  await camp(page).focus();
  await page.keyboard.press('+');
  await page.keyboard.press('+');
  await expect.poll(widthOf).toBeGreaterThan(usual);

  const frames = await takeFrames();
  expect(Math.max(...frames)).toBeGreaterThan(0);
  expect(Math.max(...frames)).toBeLessThanOrEqual(MOST_DRAW_CALLS);
});
