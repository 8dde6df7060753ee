import { DAY, HOUR } from '../src/core/time/units';
import { createSandbox } from '../src/game/sandbox';
import { reachStage } from '../src/game/scenarios/cards';
import { planToLastRow, startDigging } from '../src/game/scenarios/mine';
import { onTheMarch, orderBuilding } from '../src/game/scenarios/realm';
import { tapOnCanvas, untilPainted } from './support/canvas';
import { savedSection, savedText, startFrom, startFromText, withoutPictures } from './support/save';
import { expect, SCREENS, test } from './support/test';

test.use({ ...SCREENS.phone, reducedMotion: 'reduce' });

/** A page under test never really loses the screen, so it is told that it has. */
const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

test('taps and tab switches while 14 hours are loading lose none of them', async ({
  page,
  context,
}) => {
  const sandbox = createSandbox();
  orderBuilding(sandbox, 'farm');
  onTheMarch(sandbox);
  startDigging(sandbox);
  planToLastRow(sandbox);
  await withoutPictures(context);
  await startFromText(page, sandbox.game.save.print());
  sandbox.wait(14 * HOUR);
  await page.clock.setFixedTime(sandbox.clock.now());

  await page.goto('', { waitUntil: 'commit' });
  do {
    await setHidden(page, true);
    await page.touchscreen.tap(2, 400);
    await setHidden(page, false);
  } while ((await page.getByRole('button').count()) === 0);

  const { sections } = JSON.parse(await savedText(page));
  const { mine, town, army, world } = JSON.parse(sandbox.game.save.print()).sections;
  expect(sections).toMatchObject({ mine, town, army, world });
});

test.describe('with a job under way', () => {
  const timeLeft = (page) => page.getByText(/^\d+\ss$/);
  let now;

  test.beforeEach(async ({ page }) => {
    const sandbox = createSandbox();
    sandbox.wait(DAY);
    startDigging(sandbox);
    now = sandbox.clock.now();
    await startFromText(page, sandbox.game.save.print());
    await page.clock.setFixedTime(now);
  });

  test('a clock that was a day ahead is corrected, and the timer goes on', async ({
    page,
    context,
  }) => {
    await withoutPictures(context);
    await page.goto('#/mine');
    const seconds = parseInt(await timeLeft(page).textContent());
    await page.clock.setFixedTime(now - DAY);
    await setHidden(page, false);
    expect((await savedSection(page, 'game')).clock.rewound).toBe(DAY);
    await page.clock.setFixedTime(now - DAY + 1000);
    await expect(timeLeft(page)).toHaveText(`${seconds - 1} s`);
  });

  test('its progress bar asks for no frames and runs no animation', async ({ page }) => {
    await page.goto('#/mine');
    await untilPainted(page);
    await tapOnCanvas(page.getByRole('button', { name: /^Being dug/ }));
    await expect(page.getByRole('progressbar').first()).toBeVisible();
    await page.evaluate(() => {
      const request = window.requestAnimationFrame;
      window.requestAnimationFrame = (draw) => (window.asked++, request(draw));
    });
    const takeWork = () =>
      page.evaluate(() => {
        const running = document.getAnimations().filter(({ playState }) => playState === 'running');
        const work = [window.asked, running.length];
        window.asked = 0;
        return work;
      });
    await expect.poll(takeWork, { intervals: [1000] }).toEqual([0, 0]);
  });
});

test('no playfield lets a pinch or a double tap zoom the page', async ({ page, context }) => {
  const sandbox = createSandbox();
  reachStage(sandbox, 'fight');
  await withoutPictures(context);
  await startFrom(page, sandbox);
  const device = await context.newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    device.send('Input.dispatchTouchEvent', { type, touchPoints });
  const fingers = (gap) => [-gap, gap].map((side, id) => ({ id, x: 195 + side, y: 330 }));

  async function scaleAfterGestures() {
    await touch('touchStart', ...fingers(20));
    for (const gap of [40, 70, 100, 130]) await touch('touchMove', ...fingers(gap));
    await touch('touchEnd');
    for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(195, 330);
    return page.evaluate(async () => {
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      return visualViewport.scale;
    });
  }

  for (const screen of ['', 'mine', 'world', 'cards', 'fishing']) {
    // A query of its own loads the page anew, so the note that shows is this screen's.
    await page.goto(`?on=${screen}#/${screen}`);
    await expect(page.getByText('The pictures need WebGL 2')).toBeVisible();
    if (screen === 'fishing') await page.getByRole('button', { name: 'Go fishing' }).click();
    await expect(page.getByRole('dialog')).toBeHidden();
    expect(await scaleAfterGestures(), `#/${screen}`).toBe(1);
  }

  // Text may be zoomed, which also shows that these gestures can zoom a page.
  await page.goto('#/settings');
  await page.getByRole('tab', { name: 'Backups' }).click();
  await expect(page.getByText('The game keeps backups')).toBeVisible();
  expect(await scaleAfterGestures()).toBeGreaterThan(1);
});

test('sound is back after a tab switch, and at the first touch after a call', async ({
  page,
  context,
}) => {
  await withoutPictures(context);
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor(options) {
        super(options);
        window.audio = this;
      }
    };
  });
  const expectSound = (state) =>
    expect.poll(() => page.evaluate(() => window.audio?.state)).toBe(state);
  const touch = () => page.getByRole('switch', { name: /Vibration/ }).tap();
  await page.goto('#/settings');
  await touch();
  await expectSound('running');
  await setHidden(page, true);
  await expectSound('suspended');
  await setHidden(page, false);
  await expectSound('running');

  await page.evaluate(() => window.audio.suspend());
  await touch();
  await expectSound('running');
});
