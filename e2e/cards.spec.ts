import { sensibleBot } from '../src/features/cards/rules/bot/bots';
import { reduceFight } from '../src/features/cards/rules/fight/reducer';
import { targetsOf } from '../src/features/cards/rules/queries/faces';
import { createSandbox } from '../src/game/sandbox';
import {
  fightOf,
  play,
  reachCrowd,
  reachRoom,
  runOf,
  startFirstFight,
} from '../src/game/scenarios/cards';
import { MOST_DRAW_CALLS } from '../src/tools/bench/probe';
import { restingPoint, tapAt, tapOnCanvas, untilPainted, watchFrames } from './support/canvas';
import { atOnce, boxesOf, button, collisions, enemyAt, savedRun, slotAt } from './support/cards';
import { startFrom } from './support/save';
import { expect, SCREENS, test } from './support/test';

const untilShown = (page) => expect(page.locator('[aria-busy=true]')).toHaveCount(0);

/** A bot chooses the moves, and `make` makes each as a player would. */
async function winFight(page, make) {
  for (
    let run = await savedRun(page);
    run.stage.fight?.outcome === null;
    run = await savedRun(page)
  ) {
    const { fight } = run.stage;
    const move = sensibleBot(run);
    const targets = move.type === 'play' ? targetsOf(fight, move.slot) : [];
    await make({ ...move, targets, target: move.target ?? targets[0] });
    await expect.poll(async () => (await savedRun(page)).log).not.toBe(run.log);
    await untilShown(page);
  }
  await expect(page.getByRole('heading', { name: 'Victory!' })).toBeVisible();
}

const byClicks =
  (page) =>
  async ({ type, slot, target }) => {
    await (type === 'wait' ? button(page, /^Wait/) : slotAt(page, slot)).click();
    if (target) await enemyAt(page, target).click();
  };

const byKeys =
  (page) =>
  async ({ type, slot, targets, target }) => {
    await page.keyboard.press(type === 'wait' ? 'KeyW' : `Digit${slot + 1}`);
    if (!target) return;
    for (let left = targets.length; left > 0; left--) {
      if ((await enemyAt(page, target).getAttribute('aria-current')) === 'true') break;
      await page.keyboard.press('ArrowRight');
    }
    await page.keyboard.press('Enter');
  };

async function enterFight(page, name) {
  await untilPainted(page);
  await tapOnCanvas(button(page, name).first());
  await expect(slotAt(page, 0)).toBeVisible();
}

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test.describe('on a desktop', () => {
  test.use(SCREENS.desktop);

  test('a run: a fight won by clicks, a reward, a reload, a fight won by keys', async ({
    page,
  }) => {
    const takeFrames = await watchFrames(page);
    await startFrom(page, atOnce());
    await page.goto('./#/cards');
    await page.getByLabel('Seed').fill('journey');
    await button(page, 'Set out').click();
    await enterFight(page, /^First fight/);

    await button(page, /^Draw: 6/).click();
    await expect(page.getByRole('tabpanel').getByRole('listitem')).toHaveCount(6);
    await page.getByRole('tab', { name: 'Deck: 10' }).click();
    await expect(page.getByRole('tabpanel').getByRole('listitem')).toHaveCount(10);
    await button(page, 'Close').click();

    await winFight(page, byClicks(page));
    await button(page, /^Take:/)
      .first()
      .click();
    await expect(button(page, 'Deck: 11')).toBeVisible();

    await test.step('the wheel and the keys scroll the map', async () => {
      const room = button(page, /^Fight, /).first();
      await untilPainted(page);
      const { x, y } = await restingPoint(room);
      await page.mouse.move(x, y);
      await page.mouse.wheel(0, -80);
      await expect.poll(async () => (await restingPoint(room)).y).toBeCloseTo(y + 80, 0);
      await page.keyboard.press('ArrowDown');
      await expect.poll(async () => (await restingPoint(room)).y).toBeCloseTo(y, 0);
    });

    await enterFight(page, /^Fight, /);
    expect(await page.getByText(/^New card:/).count()).toBe(0);
    await page.keyboard.press('KeyW');
    await untilShown(page);
    const onScreen = () =>
      page.getByRole('region', { name: /^(Fighters|Hand)$/ }).allTextContents();
    const [shown, saved] = [await onScreen(), await savedRun(page)];
    expect(saved.stage.fight.second).toBe(1);
    const frames = await takeFrames();
    await page.reload();
    await expect.poll(onScreen).toEqual(shown);
    expect(await savedRun(page)).toEqual(saved);

    await winFight(page, byKeys(page));
    expect(frames.length).toBeGreaterThan(0);
    expect(Math.max(...frames, ...(await takeFrames()))).toBeLessThanOrEqual(MOST_DRAW_CALLS);
  });

  test('the coins for a win wait for the last blow', async ({ page }) => {
    const sandbox = createSandbox();
    play(sandbox, { type: 'setPlaybackSpeed', speed: 'slow' });
    startFirstFight(sandbox);
    const next = () => sensibleBot(runOf(sandbox));
    while (!reduceFight(fightOf(sandbox), next()).value.state.outcome) play(sandbox, next());
    await startFrom(page, sandbox);
    await page.goto('./#/cards');
    await untilPainted(page);

    const move = next();
    await byClicks(page)({
      ...move,
      target: move.target ?? targetsOf(fightOf(sandbox), move.slot)[0],
    });
    await page.getByText('+10 coins').waitFor();
    expect(await page.locator('[data-enemy]').count()).toBe(0);
  });

  test('a second press, as a page turns, does not walk past what the page shows', async ({
    page,
  }) => {
    const sandbox = atOnce();
    reachRoom(sandbox, 'chest');
    await startFrom(page, sandbox);
    await page.goto('./#/cards');
    await button(page, /^Open$/).hover();
    // With animations stopped, the second press is in time however slow the machine.
    const device = await page.context().newCDPSession(page);
    await device.send('Animation.setPlaybackRate', { playbackRate: 0 });
    await button(page, /^Open$/).click();
    await tapAt(page, await restingPoint(button(page, 'Onward')));
    expect((await savedRun(page)).stage.kind).toBe('chest');

    await device.send('Animation.setPlaybackRate', { playbackRate: 1 });
    await button(page, 'Onward').click();
    await expect(page.getByRole('navigation', { name: 'Where to go' })).toBeAttached();
  });

  test('every stop of the keyboard in a fight has a pale ring against the dark cloth', async ({
    page,
  }) => {
    const sandbox = atOnce();
    startFirstFight(sandbox);
    await startFrom(page, sandbox);
    await page.goto('./#/cards');
    await untilPainted(page);
    await page.keyboard.press('Tab');
    const stops = page.locator('[data-slot], [data-enemy], [aria-label^="Draw"]');
    const rings = await stops.or(button(page, /^Wait/)).evaluateAll((buttons) =>
      buttons.map((stop) => {
        stop.focus();
        const { outlineColor, boxShadow } = getComputedStyle(stop);
        return `${outlineColor} ${boxShadow}`;
      }),
    );
    expect(rings.length).toBeGreaterThan(7);
    for (const ring of rings) expect(ring).toMatch(/rgb\(2[45]\d, 2[2-5]\d, 2\d\d\)/);
  });
});

test.describe('on a phone', () => {
  test.use(SCREENS.phone);

  test('a lesson points, a fifth card moves nothing, and a fight at rest draws no frames', async ({
    page,
  }) => {
    const takeFrames = await watchFrames(page);
    const sandbox = atOnce();
    startFirstFight(sandbox);
    await startFrom(page, sandbox);
    await page.goto('./#/cards');
    await untilPainted(page);
    await takeFrames();
    const withArrows = await page
      .locator('[data-part]')
      .evaluateAll((parts) =>
        parts
          .filter((part) => getComputedStyle(part, '::after').content !== 'none')
          .map((part) => part.dataset.part),
      );
    expect(withArrows).toEqual(['cast']);
    const places = () => Promise.all([0, 4].map((slot) => slotAt(page, slot).boundingBox()));
    const withFourCards = await places();

    await button(page, /^Wait/).click();
    await button(page, /^Wait/).click();
    await expect.poll(takeFrames).not.toEqual([]);
    const framesInASecond = () => page.waitForTimeout(1000).then(takeFrames);
    await expect.poll(framesInASecond).toEqual([]);
    await expect(slotAt(page, 4)).toBeEnabled();
    expect(await places()).toEqual(withFourCards);
  });

  test('in a crowd, badges and floating figures cover nothing', async ({ page }) => {
    const sandbox = atOnce();
    reachCrowd(sandbox, 5);
    for (let waits = 0; waits < 6; waits++) play(sandbox, { type: 'wait' });
    await startFrom(page, sandbox);
    await page.goto('./?lang=ru#/cards');
    await untilPainted(page);
    await button(page, /^Ждать/).tap();
    await untilShown(page);
    const [figures, telegraphs, badges, floaters] = [
      '[data-field] button',
      '[data-part=telegraph]',
      '[data-badge]',
      '[data-floater]',
    ].map((selector) => page.locator(selector));

    for (const [width, height] of [
      [320, 568],
      [360, 640],
      [568, 320],
    ]) {
      await page.setViewportSize({ width, height });
      await restingPoint(enemyAt(page, 5));
      const labels = await boxesOf(telegraphs.or(badges));
      expect(collisions(await boxesOf(badges), await boxesOf(figures))).toEqual([]);
      expect(collisions(await boxesOf(floaters), labels)).toEqual([]);
    }
  });

  test('a first tap only foresees, and a defeat returns to the map', async ({ page }) => {
    const sandbox = atOnce();
    startFirstFight(sandbox);
    const isLastWait = () => {
      const rehearsal = reduceFight(fightOf(sandbox), { type: 'wait' });
      return rehearsal.value.state.outcome === 'lost';
    };
    while (!isLastWait()) play(sandbox, { type: 'wait' });
    await startFrom(page, sandbox);
    await page.goto('./#/cards');

    await slotAt(page, 0).tap();
    await expect(page.locator('[data-forecast]').first()).toBeVisible();
    expect(await savedRun(page)).toEqual(runOf(sandbox));
    await button(page, 'Put the card back').tap();

    await button(page, /^Wait/).tap();
    await button(page, 'Back to the map').tap();
    await expect(page.getByRole('navigation', { name: 'Where to go' })).toBeAttached();
    const { hp, maxHp, deck } = await savedRun(page);
    expect([hp, deck.length]).toEqual([maxHp, runOf(sandbox).deck.length + 1]);
  });
});
