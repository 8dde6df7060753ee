import { sensibleBot } from '../src/features/cards/rules/bot/bots';
import {
  play,
  reachEvent,
  reachRoom,
  runOf,
  startFirstFight,
  startRun,
} from '../src/game/scenarios/cards';
import { restingPoint, tapAt } from './support/canvas';
import { atOnce, boxesOf, button, collisions } from './support/cards';
import { startFrom } from './support/save';
import { expect, SCREENS, test } from './support/test';

test.use({ ...SCREENS.phone, contextOptions: { reducedMotion: 'reduce' } });

test('an arrow leads to the wares that a short screen hides', async ({ page }) => {
  const sandbox = atOnce();
  reachRoom(sandbox, 'merchant');
  await startFrom(page, sandbox);
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto('./#/cards');
  const [arrow, removal] = [button(page, 'More below'), page.getByText('Remove a card')];
  await expect(arrow).toBeInViewport();
  await expect(removal).not.toBeInViewport();

  const point = await restingPoint(arrow);
  for (let taps = 0; taps < 3; taps++) {
    await tapAt(page, point);
    await restingPoint(removal);
  }
  await expect(removal).toBeInViewport();
  await expect(arrow).toBeHidden();

  await page.setViewportSize({ width: 360, height: 480 });
  await expect(arrow).toBeInViewport();
});

test('the arrow and the way on have room of their own', async ({ page }) => {
  const sandbox = atOnce();
  startFirstFight(sandbox);
  await startFrom(page, sandbox);
  await page.goto('./#/cards');
  await button(page, 'Menu').click();
  await button(page, 'Give up').click();
  await button(page, 'Give up').click();
  const [arrow, wayOn] = [button(page, 'More below'), button(page, 'Finish')];
  const rest = page.locator('[data-room-scroll]').or(button(page, /^(Menu|Deck|Relics)/));
  for (const [width, height] of [
    [320, 568],
    [568, 320],
  ]) {
    await page.setViewportSize({ width, height });
    for (const part of [arrow, wayOn]) await expect(part).toBeInViewport({ ratio: 1 });
    expect(collisions(await boxesOf(arrow), await boxesOf(wayOn))).toEqual([]);
    expect(collisions(await boxesOf(arrow.or(wayOn)), await boxesOf(rest))).toEqual([]);
  }
});

test('the card that an event gives leaves the way on in sight', async ({ page }) => {
  const sandbox = atOnce();
  reachEvent(sandbox, ['devilsDice']);
  play(sandbox, { type: 'choose', choice: 'second' });
  await startFrom(page, sandbox);
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto('./?lang=ru#/cards');
  await expect(button(page, 'Дальше')).toBeInViewport({ ratio: 1 });
});

for (const [relic, seed, width, height] of [
  ['smithHammer', 'chest 65', 360, 640],
  ['youthApple', 'chest 20', 568, 320],
]) {
  test(`a chest with ${relic} leaves the way on in sight at ${width} px`, async ({ page }) => {
    const sandbox = atOnce();
    reachRoom(sandbox, 'chest', { seed });
    play(sandbox, { type: 'openChest' });
    expect(runOf(sandbox).relics.at(-1)).toBe(relic);
    await startFrom(page, sandbox);
    await page.setViewportSize({ width, height });
    await page.goto('./?lang=ru#/cards');
    await expect(button(page, 'Дальше')).toBeInViewport({ ratio: 1 });
  });
}

test('on its side, an elite’s relic and every button are seen whole', async ({ page }) => {
  const sandbox = atOnce();
  reachRoom(sandbox, 'elite', { seed: 'relic 1' });
  while (runOf(sandbox).stage.kind === 'fight') play(sandbox, sensibleBot(runOf(sandbox)));
  await startFrom(page, sandbox);
  await page.setViewportSize({ width: 568, height: 320 });
  await page.goto('./?lang=ru#/cards');
  const relic = page.getByText(/^Когда карта пропадает зря/);
  for (const part of [relic, button(page, 'Не брать'), button(page, /^Взять/).last()])
    await expect(part).toBeInViewport({ ratio: 1 });
});

test('an arrow leads to a reward’s fourth card, and the last button stays in sight', async ({
  page,
}) => {
  const sandbox = atOnce();
  startRun(sandbox, { hero: 'alyosha' });
  const offersFour = ({ stage }) => stage.kind === 'reward' && stage.cards.length === 4;
  while (!offersFour(runOf(sandbox))) play(sandbox, sensibleBot(runOf(sandbox)));
  await startFrom(page, sandbox);
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto('./#/cards');
  const [skip, fourth] = [button(page, 'Take none'), button(page, /^Take:/).nth(3)];
  await expect(skip).toBeInViewport({ ratio: 1 });

  await page.setViewportSize({ width: 568, height: 320 });
  await expect(skip).toBeInViewport({ ratio: 1 });
  await expect(fourth).not.toBeInViewport();
  const arrow = await restingPoint(button(page, 'More below'));
  for (let taps = 0; taps < 2; taps++) {
    await tapAt(page, arrow);
    await restingPoint(fourth);
  }
  await expect(fourth).toBeInViewport({ ratio: 1 });
});

test('on its side, a card about to be removed is seen whole and in the middle', async ({
  page,
}) => {
  const sandbox = atOnce();
  reachRoom(sandbox, 'merchant');
  await startFrom(page, sandbox);
  await page.setViewportSize({ width: 568, height: 320 });
  await page.goto('./#/cards');
  await button(page, /^Remove/).click();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Shoulder/ })
    .click();
  const words = page.getByRole('dialog', { name: 'Shoulder' }).locator('[data-words]');
  await expect(words).toBeInViewport({ ratio: 1 });
  expect((await restingPoint(words)).x).toBeCloseTo(568 / 2, -1);
});

test('an arrow leads to an event’s last choice, and goes when all is in sight', async ({
  page,
}) => {
  const sandbox = atOnce();
  reachEvent(sandbox, ['stove']);
  await startFrom(page, sandbox);
  await page.setViewportSize({ width: 568, height: 320 });
  await page.goto('./?lang=ru#/cards');
  const [arrow, walkOn] = [button(page, 'Ниже есть ещё'), button(page, 'Пройти мимо')];
  await expect(arrow).toBeInViewport({ ratio: 1 });
  await expect(walkOn).not.toBeInViewport({ ratio: 1 });
  await tapAt(page, await restingPoint(arrow));
  await expect(walkOn).toBeInViewport({ ratio: 1 });
  await expect(arrow).toBeHidden();
});

test('a reward of three gains keeps every button in sight', async ({ page }) => {
  const sandbox = atOnce();
  startRun(sandbox, { seed: 'gains 9' });
  const givesThree = ({ stage }) =>
    stage.kind === 'reward' &&
    stage.gains.length === 3 &&
    stage.gains.every((gain) => 'amount' in gain);
  while (!givesThree(runOf(sandbox))) play(sandbox, sensibleBot(runOf(sandbox)));
  await startFrom(page, sandbox);
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto('./?lang=ru#/cards');
  await expect(button(page, 'Не брать')).toBeInViewport({ ratio: 1 });
});
