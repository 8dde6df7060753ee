import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from 'storybook/test';
import { Mine } from '@/app/screens/Mine';
import { given } from '@/app/stories';
import type { Sandbox } from '@/game/sandbox';
import { digUntilDropLies, enterMine, play, startDigging, upgradeTo } from '@/game/scenarios/mine';
import { upgradeCost } from '../../rules/formulas';
import type { Lesson } from '../hud/lesson';
import { minerOf } from './miner';

export default {
  title: 'Mine/Tutorial',
  component: Mine,
  beforeEach: given(enterMine),
} satisfies Meta<typeof Mine>;

type Story = StoryObj<typeof Mine>;

const look = (sandbox: Sandbox): void => play(sandbox, { type: 'look' });
const collect = (sandbox: Sandbox): void => play(sandbox, { type: 'collectAll' });

const saying =
  (words: Lesson['words']): Story['play'] =>
  async (context) => {
    const hint = minerOf(context).t(`mine:tutorial.${words}`, { price: upgradeCost(1) });
    await expect(await screen.findByText(hint)).toBeInTheDocument();
  };

export const Digging: Story = { play: saying('dig') };

export const Waiting: Story = { beforeEach: given(startDigging), play: saying('wait') };

export const Collecting: Story = {
  beforeEach: given(digUntilDropLies, look),
  play: saying('collect'),
};

export const Earning: Story = {
  beforeEach: given(digUntilDropLies, look, collect),
  play: saying('earn'),
};

export const Upgrading: Story = {
  beforeEach: given(digUntilDropLies, look, collect, ({ game }) =>
    game.mine.earnCoins(upgradeCost(1)),
  ),
  play: saying('upgrade'),
};

export const Planning: Story = {
  beforeEach: given(digUntilDropLies, look, collect, (sandbox) => upgradeTo(sandbox, 2)),
  play: saying('plan'),
};

export const Skipped: Story = {
  play: async (context) => {
    const { t, press } = minerOf(context);
    await press(t('skip'));
    await expect(screen.queryByText(t('mine:tutorial.dig'))).toBeNull();
  },
};

export const SkippedAtTheUpgrade: Story = {
  ...Upgrading,
  play: async (context) => {
    const { t, press } = minerOf(context);
    await press(t('skip'));
    await expect(screen.getByLabelText(t('mine:hud.findWorker'))).toHaveFocus();
  },
};
