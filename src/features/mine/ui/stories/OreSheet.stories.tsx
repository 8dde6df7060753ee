import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, userEvent } from 'storybook/test';
import { Mine } from '@/app/screens/Mine';
import { given } from '@/app/stories';
import type { Sandbox } from '@/game/sandbox';
import { enterMine, play, seasonOf, startDigging, waitUntilIdle } from '@/game/scenarios/mine';
import { touchesReach } from '../../rules/map/grid';
import type { Ore } from '../../rules/map/layout';
import { jobOn, levelNeeded } from '../../rules/queries/crew';
import { gridOf, objectsOf, oreById } from '../../rules/queries/ground';
import { blockersOf } from '../../rules/queries/standing';
import { dig, mineOf } from '../../stories/smallMine';
import { findOre, minerOf } from './miner';

export default {
  title: 'Mine/Ore panel',
  component: Mine,
  beforeEach: given(enterMine, (sandbox) => play(sandbox, { type: 'skipTutorial' })),
} satisfies Meta<typeof Mine>;

type Story = StoryObj<typeof Mine>;

const withTools = given(({ game }) =>
  game.inventory.dispatch({ type: 'add', items: { shovel: 2, drill: 1, tnt: 1 } }),
);

const isInReach = (sandbox: Sandbox, ore: Ore): boolean =>
  touchesReach(gridOf(seasonOf(sandbox).arena), ore);

const openOre = (sandbox: Sandbox): Ore =>
  findOre(
    sandbox,
    (ore) =>
      levelNeeded(ore) === 1 &&
      !jobOn(seasonOf(sandbox).arena, ore.id) &&
      blockersOf(seasonOf(sandbox), ore).length === 0,
  );

const runningOre = (sandbox: Sandbox): Ore =>
  findOre(sandbox, ({ id }) => jobOn(seasonOf(sandbox).arena, id) !== undefined);

const distantOre = (sandbox: Sandbox): Ore =>
  findOre(sandbox, (ore) => ore.y > 5 && levelNeeded(ore) === 1 && !isInReach(sandbox, ore));

/** Opens the panel of an ore, and expects this button on it. */
const showing =
  (
    choose: (sandbox: Sandbox) => Ore,
    button: 'dig' | 'hurry' | 'queue' | 'upgrade' | 'plan' | 'unplan',
  ): Story['play'] =>
  async (context) => {
    const player = minerOf(context);
    await player.pressCell(choose(player));
    await expect(screen.getByRole('dialog')).toHaveTextContent(player.t(`mine:panel.${button}`));
  };

export const ReadyToMine: Story = { play: showing(openOre, 'dig') };

export const DugBySecondEnter: Story = {
  play: async (context) => {
    const player = minerOf(context);
    const ore = openOre(player);
    await player.pressCell(ore);
    await userEvent.keyboard('{Enter}');
    await expect(jobOn(seasonOf(player).arena, ore.id)).toBeDefined();
  },
};

export const SecondEnterSpendsNothing: Story = {
  beforeEach: given(startDigging),
  play: async (context) => {
    const player = minerOf(context);
    await player.pressCell(runningOre(player));
    await userEvent.keyboard('{Enter}');
    await expect(seasonOf(player).arena.jobs).toHaveLength(1);
  },
};

export const WorkersBusy: Story = {
  beforeEach: given(startDigging),
  play: showing(openOre, 'queue'),
};

export const TooHard: Story = {
  play: showing((sandbox) => findOre(sandbox, (ore) => levelNeeded(ore) > 1), 'upgrade'),
};

export const OutOfReach: Story = { play: showing(distantOre, 'plan') };

export const NowhereToStand: Story = {
  parameters: { sandbox: () => mineOf(['k1 @@ ..', '#p k1 k1', 'k1 k1 k1'], [1, 0], [2, 0]) },
  beforeEach: given((sandbox) => play(sandbox, dig('0,0'))),
  play: async (context) => {
    const { t, pressCell } = minerOf(context);
    await pressCell({ x: 1, y: 1 });
    await expect(screen.getByRole('dialog')).toHaveTextContent(t('mine:blockers.busyWorker'));
    await expect(screen.getByRole('dialog')).toHaveTextContent(t('mine:panel.queue'));
  },
};

export const BehindHardOre: Story = {
  parameters: { sandbox: () => mineOf(['@@ ..', 'c1 c1', 'y1 y1'], [0, 0]) },
  play: async (context) => {
    const { t, pressCell } = minerOf(context);
    await pressCell({ x: 0, y: 2 });
    await expect(screen.getByRole('dialog')).toHaveTextContent(t('mine:panel.routeLevel'));
  },
};

export const Planned: Story = {
  beforeEach: given((sandbox) => play(sandbox, { type: 'plan', object: distantOre(sandbox).id })),
  play: showing(distantOre, 'unplan'),
};

export const BeingDug: Story = {
  beforeEach: [given(startDigging), withTools],
  play: showing(runningOre, 'hurry'),
};

export const Hurried: Story = {
  beforeEach: given(startDigging),
  play: async (context) => {
    const player = minerOf(context);
    const ore = runningOre(player);
    await player.pressCell(ore);
    await player.press(player.t('mine:panel.hurry'));
    await expect(oreById(seasonOf(player).arena, ore.id)).toBeUndefined();
    await expect(screen.queryByRole('dialog')).toBeNull();
  },
};

export const Drilled: Story = {
  beforeEach: [given(startDigging), withTools],
  play: async (context) => {
    const player = minerOf(context);
    await player.pressCell(runningOre(player));
    await player.press(player.t('mine:panel.shovel'));
    await player.press(player.t('mine:panel.drill'));
    await expect(seasonOf(player).arena.jobs).toEqual([]);
    await expect(player.game.inventory.store.getState().counts).toMatchObject({
      shovel: 1,
      tnt: 1,
    });
  },
};

export const AimingTnt: Story = {
  beforeEach: withTools,
  play: async (context) => {
    const player = minerOf(context);
    await player.pressCell(openOre(player));
    await player.press(player.t('mine:panel.tnt'));
    await expect(screen.getByRole('dialog')).toHaveTextContent(player.t('mine:panel.light'));
    await expect(screen.getByRole('dialog')).toHaveFocus();
    await expect(player.game.inventory.count('tnt')).toBe(1);
  },
};

export const Blasted: Story = {
  beforeEach: withTools,
  play: async (context) => {
    const player = minerOf(context);
    await AimingTnt.play?.(context);
    await player.press(player.t('mine:panel.light'));
    await expect(seasonOf(player).arena.ground.cleared.length).toBeGreaterThan(1);
    await expect(player.game.inventory.count('tnt')).toBe(0);
  },
};

export const VeinGrowing: Story = {
  play: async (context) => {
    const player = minerOf(context);
    const vein = objectsOf(seasonOf(player).arena).find(({ kind }) => kind === 'coinVein');
    if (!vein) throw new Error('The arena has no vein');
    await player.pressCell(vein);
    await player.press(player.t('mine:panel.dig'));
    waitUntilIdle(player);
    play(player, { type: 'collectAll' });
    await screen.findAllByRole('button');
    await player.pressCell(vein);
    await expect(screen.getByRole('dialog')).toHaveTextContent(player.t('mine:panel.growing'));
  },
};
