import { targetsOf } from '../src/features/cards/rules/queries/faces';
import { createSandbox } from '../src/game/sandbox';
import { fightOf, startFirstFight } from '../src/game/scenarios/cards';
import { flickThenTap, restingPoint, untilPainted } from './support/canvas';
import { atOnce, button, enemyAt, savedRun, slotAt } from './support/cards';
import { startFrom } from './support/save';
import { expect, SCREENS, test } from './support/test';

async function touchscreenOf(page) {
  const device = await page.context().newCDPSession(page);
  return (type, ...touchPoints) => device.send('Input.dispatchTouchEvent', { type, touchPoints });
}

test.describe('on a desktop', () => {
  test.use(SCREENS.desktop);

  test('a card is dragged to another slot, and then onto an enemy', async ({ page }) => {
    const sandbox = atOnce();
    startFirstFight(sandbox);
    const { hand } = fightOf(sandbox);
    const from = hand.findIndex((_, slot) => targetsOf(fightOf(sandbox), slot).length > 0);
    await startFrom(page, sandbox);
    await page.goto('./#/cards');
    await untilPainted(page);

    async function drag(card, onto) {
      const { x, y } = await restingPoint(onto);
      await card.hover();
      await page.mouse.down();
      await page.mouse.move(x, y, { steps: 3 });
      await page.mouse.up();
    }

    await test.step('a touch cancelled over an enemy drops the drag', async () => {
      const touch = await touchscreenOf(page);
      const [start, end] = await Promise.all(
        [slotAt(page, from), enemyAt(page, 1)].map(restingPoint),
      );
      await touch('touchStart', start);
      await touch('touchMove', end);
      await expect(page.locator('[data-dragged]')).toHaveCount(1);
      await touch('touchCancel');
      await expect(page.locator('[data-dragged]')).toHaveCount(0);
      expect((await savedRun(page)).stage.fight.hand).toEqual(hand);
    });

    await test.step('so does Escape', async () => {
      const { x, y } = await restingPoint(enemyAt(page, 1));
      await slotAt(page, from).hover();
      await page.mouse.down();
      await page.mouse.move(x, y, { steps: 3 });
      await expect(page.locator('[data-dragged]')).toHaveCount(1);
      await page.keyboard.press('Escape');
      await expect(page.locator('[data-dragged]')).toHaveCount(0);
      await page.mouse.up();
      expect((await savedRun(page)).stage.fight.hand).toEqual(hand);
    });

    await drag(slotAt(page, from), slotAt(page, 6));
    await expect.poll(async () => (await savedRun(page)).stage.fight.hand[6]).toEqual(hand[from]);
    await test.step('a free slot still answers a click', async () => {
      const refusal = page.locator('[data-toasts]').getByText('There is no card in this slot');
      await expect(refusal).toHaveCount(0);
      await slotAt(page, 4).click({ force: true });
      await expect(refusal).toBeVisible();
    });
    await drag(slotAt(page, 6), enemyAt(page, 1));
    await expect.poll(async () => (await savedRun(page)).stage.fight.discard).toEqual([hand[from]]);
  });
});

test.describe('on a phone', () => {
  test.use(SCREENS.phone);

  test('a card dragged onto an enemy leaves its forecast in sight', async ({ page }) => {
    const sandbox = atOnce();
    startFirstFight(sandbox, { hero: 'alyosha' });
    const fight = fightOf(sandbox);
    const from = fight.hand.findIndex((_, slot) => targetsOf(fight, slot).length > 0);
    await startFrom(page, sandbox);
    await page.goto('./#/cards');
    await untilPainted(page);

    const { x, y } = await restingPoint(enemyAt(page, 1));
    await slotAt(page, from).hover();
    await page.mouse.down();
    await page.mouse.move(x, y, { steps: 3 });
    const forecast = await enemyAt(page, 1).locator('[data-forecast]').boundingBox();
    const held = page.locator('[data-aloft] > [data-part]');
    await restingPoint(held);
    const card = await held.boundingBox();
    expect(forecast.y + forecast.height).toBeLessThanOrEqual(card.y);
  });

  test('a tap straight after a flicked card is not lost', async ({ page }) => {
    const sandbox = atOnce();
    startFirstFight(sandbox);
    await startFrom(page, sandbox);
    await page.goto('./#/cards');
    await untilPainted(page);
    const [from, to, wait] = await Promise.all(
      [slotAt(page, 0), slotAt(page, 3), button(page, /^Wait/)].map(restingPoint),
    );
    await flickThenTap(page, from, to, wait);

    await expect.poll(async () => (await savedRun(page)).stage.fight.second).toBe(1);
    expect((await savedRun(page)).stage.fight.hand[3]).toEqual(fightOf(sandbox).hand[0]);
  });

  test('a drag ends when a key plays its card, and the next card can be dragged', async ({
    page,
  }) => {
    const sandbox = atOnce();
    startFirstFight(sandbox);
    const { hand } = fightOf(sandbox);
    await startFrom(page, sandbox);
    await page.goto('./#/cards');
    await untilPainted(page);
    const touch = await touchscreenOf(page);
    const [first, second, free, enemy] = await Promise.all(
      [slotAt(page, 0), slotAt(page, 1), slotAt(page, 6), enemyAt(page, 1)].map(restingPoint),
    );
    const savedFight = async () => (await savedRun(page)).stage.fight;

    await touch('touchStart', first);
    await touch('touchMove', enemy);
    await expect(page.locator('[data-dragged]')).toHaveCount(1);
    await page.keyboard.press('1');
    await expect.poll(async () => (await savedFight()).discard).toEqual([hand[0]]);
    await touch('touchEnd');
    await expect(page.locator('[data-dragged]')).toHaveCount(0);

    const next = (await savedFight()).hand[1];
    await touch('touchStart', second);
    await touch('touchMove', free);
    await touch('touchEnd');
    await expect.poll(async () => (await savedFight()).hand[6]).toEqual(next);
    expect((await savedFight()).discard).toEqual([hand[0]]);
  });

  test('a card is dragged while a thumb rests on a free slot', async ({ page }) => {
    const sandbox = atOnce();
    startFirstFight(sandbox);
    await startFrom(page, sandbox);
    await page.goto('./#/cards');
    await untilPainted(page);
    const touch = await touchscreenOf(page);
    const [card, resting, free] = await Promise.all(
      [0, 5, 6].map((slot) => restingPoint(slotAt(page, slot))),
    );
    const thumb = { ...resting, id: 1 };

    await touch('touchStart', thumb);
    await touch('touchStart', thumb, { ...card, id: 2 });
    await touch('touchMove', thumb, { ...free, id: 2 });
    await touch('touchEnd', { ...free, id: 2 });
    await expect
      .poll(async () => (await savedRun(page)).stage.fight.hand[6])
      .toEqual(fightOf(sandbox).hand[0]);
  });

  test('a drag begun during a playback takes up its card afterwards', async ({ page }) => {
    const sandbox = createSandbox();
    startFirstFight(sandbox);
    await startFrom(page, sandbox);
    await page.goto('./#/cards');
    await untilPainted(page);
    const touch = await touchscreenOf(page);
    const [card, free] = await Promise.all([0, 6].map((slot) => restingPoint(slotAt(page, slot))));
    const playback = page.locator('section[aria-busy=true]');

    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1000));
    await page.keyboard.press('w');
    await touch('touchStart', card);
    await touch('touchMove', { ...card, x: card.x + 30 });
    await expect(playback).toHaveCount(1);
    await page.clock.resume();
    await expect(playback).toHaveCount(0);
    await touch('touchMove', free);
    await touch('touchEnd');
    await expect
      .poll(async () => (await savedRun(page)).stage.fight.hand[6])
      .toEqual(fightOf(sandbox).hand[0]);
  });
});
