import { createSandbox } from '../src/game/sandbox';
import { hungry, send } from '../src/game/scenarios/realm';
import { byFinger, FRAME, fromTheMenu } from './support/angler';
import { savedSection, startFrom } from './support/save';
import { expect, SCREENS, test } from './support/test';

test.use({ ...SCREENS.phone, reducedMotion: 'reduce' });

/** The whole army, on its way to the camp that is furthest off. */
function marchOutHungry() {
  const sandbox = createSandbox();
  const { world } = sandbox.game;
  hungry(sandbox);
  const away = ({ x, y }) => Math.hypot(x - world.map.home.x, y - world.map.home.y);
  const [furthest] = world.map.camps.toSorted((one, other) => away(other) - away(one));
  send(sandbox, furthest.id, 100);
  return sandbox;
}

test('a catch ends the town’s hunger, and the army on the road fights at full power', async ({
  page,
}) => {
  const sandbox = marchOutHungry();
  const [march] = sandbox.game.world.marches();
  const alarm = page.getByRole('button', { name: /The town is hungry/ });
  await startFrom(page, sandbox);

  await test.step('see the hunger, and go to the river', async () => {
    await page.goto('');
    await expect(alarm).toBeVisible();
    await page.getByRole('link', { name: /^Fishing/ }).tap();
    await expect(page.getByRole('button', { name: 'Go fishing' })).toBeVisible();
    await fromTheMenu(page);
  });

  await test.step('land a fish, and see where it goes', async () => {
    const angler = await byFinger(page);
    await angler.castAndWait();
    await angler.land();
    const untilTold = (words) =>
      expect
        .poll(() => page.clock.fastForward(FRAME).then(() => words.isVisible()), {
          intervals: [100],
        })
        .toBe(true);
    const coins = page.getByText('To the mine: 4 in all');
    await untilTold(page.getByText(/^To the town/));
    await expect(page.getByText(/^\+\d+ food$/)).toBeVisible();
    await untilTold(coins);
    const tag = await coins.boundingBox();
    const fishName = await page.getByRole('dialog').getByRole('heading').first().boundingBox();
    expect(tag.y + tag.height).toBeLessThan(fishName.y);
    expect((await savedSection(page, 'world')).marches).toMatchObject([{ phase: 'out' }]);
  });

  await test.step('find the town fed, and the battle fought at full power', async () => {
    await page.clock.resume();
    await page.getByRole('button', { name: /^Take/ }).first().tap();
    await page.goBack();
    await expect(page.getByRole('link', { name: /^Fishing/ })).toBeVisible();
    await expect(alarm).toBeHidden();

    await page.clock.fastForward(march.travelTime);
    await expect
      .poll(async () => (await savedSection(page, 'world')).marches[0]?.battle?.attacker)
      .toMatchObject({ condition: 'fed', conditionPercent: 100 });
    await page.clock.fastForward(march.travelTime);
    await page.getByRole('button', { name: 'Report', exact: true }).tap();
    const report = page.getByRole('dialog', { name: 'Battle report' });
    await expect(report).toContainText('Power');
    await expect(report).not.toContainText('hunger');
  });
});
