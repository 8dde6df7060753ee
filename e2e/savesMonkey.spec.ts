import { inspectSave } from '../src/game/saves/inspectSave';
import { playEarlyGame } from '../src/tools/saves/earlyGame';
import { createMonkey, ROUTES } from './support/monkey';
import { savedText, startFrom } from './support/save';
import { expect, test } from './support/test';

const STEPS = Number(process.env.MONKEY_STEPS ?? 108);
const SEED = process.env.MONKEY_SEED ?? 'monkey';

/** Left alone, it would spend most of its time in the town's popups. */
const STEPS_ON_A_SCREEN = Math.min(40, Math.ceil(STEPS / ROUTES.length));

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, reducedMotion: 'reduce' });

test(`${STEPS} random steps over all screens leave a clean console and a valid save`, async ({
  page,
}) => {
  test.setTimeout(180_000 + STEPS * 1000);
  const sandbox = playEarlyGame();
  await startFrom(page, sandbox);
  page.on('filechooser', (chooser) => void chooser.setFiles([]));
  const step = createMonkey(page, SEED, sandbox.clock.now());
  const taken = [];

  for (let number = 0; number < STEPS; number++) {
    const route = ROUTES[Math.floor(number / STEPS_ON_A_SCREEN) % ROUTES.length];
    if (number % STEPS_ON_A_SCREEN === 0) await page.goto(route);
    const { name, alarm } = await step(route);
    if (alarm) throw new Error(`"${alarm}" at ${page.url()}, after ${taken.slice(-8).join(', ')}`);
    taken.push(name);
  }

  await page.goto('#/');
  expect(taken).toEqual(expect.arrayContaining(['tapControl', 'key', 'resize', 'back', 'reload']));
  expect(inspectSave(await savedText(page)).refusal).toBeUndefined();
});
