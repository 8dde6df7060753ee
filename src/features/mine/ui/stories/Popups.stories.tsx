import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, userEvent, within } from 'storybook/test';
import { Mine } from '@/app/screens/Mine';
import { dialog, given } from '@/app/stories';
import { HOUR } from '@/core/time/units';
import {
  endSeason,
  enterMine,
  finishArena,
  goToArena,
  planToLastRow,
  play,
  seasonOf,
  startDigging,
  upgradeTo,
} from '@/game/scenarios/mine';
import { SEASON } from '../../content/balance';
import { DAILY_PACK_COINS, GEM_PACKS } from '../../content/packs';
import { coinsOf } from '../../rules/queries/progress';
import { mineOf } from '../../stories/smallMine';
import { minerOf } from './miner';

export default {
  title: 'Mine/Popups',
  component: Mine,
  beforeEach: given(enterMine),
} satisfies Meta<typeof Mine>;

type Story = StoryObj<typeof Mine>;

const rich = given(({ game }) => game.mine.earnCoins(5000));

const buttonInDialog = (name: string): HTMLElement =>
  within(dialog()).getAllByRole('button', { name: (found) => found.startsWith(name) })[0] ??
  dialog();

export const Upgrade: Story = {
  beforeEach: rich,
  play: async (context) => {
    const { t, press } = minerOf(context);
    await press(t('mine:crew.upgradeLabel', { name: t('mine:crew.first') }));
    await expect(dialog()).toHaveTextContent(/\+10\s?%/);
  },
};

export const UpgradeTooDear: Story = {
  play: async (context) => {
    const player = minerOf(context);
    const { t, press } = player;
    await press(t('mine:crew.upgradeLabel', { name: t('mine:crew.first') }));
    await userEvent.click(buttonInDialog(t('mine:crew.upgrade')));
    const count = 100 - SEASON.startCoins;
    await expect(dialog()).toHaveTextContent(
      t('mine:refusals.notEnoughCoins', { count, amount: count }),
    );
    await expect(seasonOf(player).workers[0]?.level).toBe(1);
  },
};

export const Hire: Story = {
  beforeEach: rich,
  play: async (context) => {
    const { t, press } = minerOf(context);
    await press(t('mine:crew.buyLabel', { name: t('mine:crew.second') }));
    await expect(buttonInDialog(t('mine:crew.buy'))).not.toHaveAttribute('aria-disabled');
  },
};

export const Hired: Story = {
  beforeEach: rich,
  play: async (context) => {
    const player = minerOf(context);
    await Hire.play?.(context);
    await userEvent.dblClick(buttonInDialog(player.t('mine:crew.buy')));
    await expect(seasonOf(player).workers).toHaveLength(2);
  },
};

export const Shop: Story = {
  play: async (context) => {
    const { t, press } = minerOf(context);
    await press(t('mine:shop.title'));
    const { coins, gems } = GEM_PACKS.pouch;
    const offer = buttonInDialog(t('mine:shop.buy', { coins }));
    await expect(offer).toHaveAttribute('aria-disabled', 'true');
    await expect(offer).toHaveAccessibleName(new RegExp(`^\\D+${coins}\\D+${gems}\\D+$`));
  },
};

export const ShopAfterBuying: Story = {
  beforeEach: given(({ game }) => game.inventory.dispatch({ type: 'add', items: { gems: 200 } })),
  play: async (context) => {
    const { t, press, game } = minerOf(context);
    await press(t('mine:shop.title'));
    await userEvent.dblClick(buttonInDialog(t('mine:shop.take')));
    await userEvent.dblClick(buttonInDialog(t('mine:shop.buy', { coins: GEM_PACKS.pouch.coins })));
    await expect(coinsOf(game.mine.store.getState())).toBe(
      SEASON.startCoins + DAILY_PACK_COINS + 2 * GEM_PACKS.pouch.coins,
    );
    await expect(game.inventory.count('gems')).toBe(200 - 2 * GEM_PACKS.pouch.gems);
    await expect(dialog()).toHaveTextContent(t('mine:refusals.packClaimed'));
  },
};

export const Leaderboard: Story = {
  beforeEach: given((sandbox) => upgradeTo(sandbox, 5), endSeason, enterMine),
  play: async (context) => {
    const { t, press } = minerOf(context);
    await press(t('mine:season.left'));
    const [best] = within(dialog()).getAllByRole('listitem');
    await expect(best).toHaveTextContent(t('mine:season.topLevel', { level: 5 }));
  },
};

export const LeaderboardUnranked: Story = {
  beforeEach: given(({ game }) => game.developer.skip(HOUR)),
  play: async (context) => {
    const { t, press } = minerOf(context);
    await press(t('mine:season.left'));
    await expect(dialog()).toHaveTextContent(t('mine:season.unranked'));
  },
};

export const ArenaUnderWay: Story = {
  beforeEach: given((sandbox) => goToArena(sandbox, 2)),
  play: async (context) => {
    const { t, press } = minerOf(context);
    await press(t('mine:hud.depth'));
    await expect(dialog()).toHaveTextContent(t('mine:looks.foothill'));
    await expect(within(dialog()).getAllByRole('listitem')).toHaveLength(1);
  },
};

export const ArenaComplete: Story = {
  beforeEach: given(finishArena, (sandbox) => play(sandbox, { type: 'look' })),
  play: async (context) => {
    await expect(await screen.findByRole('dialog')).toHaveTextContent(
      minerOf(context).t('mine:arenas.haul'),
    );
  },
};

export const Away: Story = {
  beforeEach: given(startDigging, ({ wait }) => wait(5 * HOUR)),
  play: async (context) => {
    const { t } = minerOf(context);
    await expect(await screen.findByRole('dialog')).toHaveTextContent(
      `${t('mine:objects.clay')}: 1`,
    );
  },
};

export const Plans: Story = {
  beforeEach: given(planToLastRow),
  play: async (context) => {
    const { t, press } = minerOf(context);
    await press(t('mine:hud.plans', { amount: 1 }));
    await expect(within(dialog()).getAllByRole('listitem')).toHaveLength(1);
  },
};

export const PlanWaitingForALevel: Story = {
  parameters: { sandbox: () => mineOf(['@@ ..', 'c1 c1', 'y1 y1'], [0, 0]) },
  beforeEach: given((sandbox) => play(sandbox, { type: 'plan', object: '0,2' })),
  play: async (context) => {
    const { t, press } = minerOf(context);
    await press(t('mine:hud.planWaits', { level: 2 }));
    await expect(dialog()).toHaveTextContent(t('mine:plans.waits', { level: 2 }));
  },
};

export const PlansCancelled: Story = {
  beforeEach: given(planToLastRow),
  play: async (context) => {
    const { t, press } = minerOf(context);
    await Plans.play?.(context);
    await press(t('mine:plans.cancel'));
    await expect(dialog()).toHaveTextContent(t('mine:plans.none'));
    await expect(dialog()).toHaveFocus();
    await userEvent.keyboard('{Escape}');
    await expect(screen.getByLabelText(t('mine:hud.findWorker'))).toHaveFocus();
  },
};

export const HowToPlay: Story = {
  play: async (context) => {
    const { t, press } = minerOf(context);
    await press(t('mine:help.title'));
    await expect(dialog()).toHaveTextContent(t('mine:help.plan'));
  },
};
