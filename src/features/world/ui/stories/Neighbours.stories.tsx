import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, waitFor, within } from 'storybook/test';
import { World } from '@/app/screens/World';
import { dialog, given } from '@/app/stories';
import { nearest, raidAnnounced, withAlly } from '@/game/scenarios/realm';
import { CIRCLE } from '../../content/neighbours';
import { seasoned, voivodeOf } from './voivode';

export default {
  title: 'World/Neighbours',
  component: World,
  beforeEach: given(seasoned),
} satisfies Meta<typeof World>;

type Story = StoryObj<typeof World>;

export const Neighbour: Story = {
  play: async (context) => {
    const player = voivodeOf(context);
    await player.visit(nearest(player, 'town').id);
    await expect(dialog()).toHaveTextContent(player.t('world:map.computer'));
    await expect(dialog()).toHaveTextContent(player.t('world:attack.provokes'));
    await expect(within(dialog()).queryByRole('alert')).toBeNull();
  },
};

export const AttackAfterGift: Story = {
  play: async (context) => {
    const player = voivodeOf(context);
    const { t, press } = player;
    await player.visit(nearest(player, 'town').id);
    await press(t('world:gifts.tab'), { role: 'tab' });
    await press(t('world:gifts.send'));
    await press(t('world:attack.tab'), { role: 'tab' });
    await expect(within(dialog()).getByRole('alert')).toHaveTextContent(
      t('world:attack.undoesGifts'),
    );
  },
};

export const FirstGift: Story = {
  play: async (context) => {
    const player = voivodeOf(context);
    const { t, press, find, game } = player;
    await press(t('world:circle.short'));
    await expect(dialog()).toHaveTextContent(t('world:circle.empty'));
    await press(t('world:gifts.tab'));
    await press(t('world:gifts.send'));
    await expect(game.world.friendship(nearest(player, 'town').id)?.gifts).toBe(1);
    await expect(await find(t('world:gifts.send'))).toHaveAccessibleDescription(
      expect.stringContaining(t('world:refusals.giftTooSoon', { time: '' })),
    );
  },
};

export const Lending: Story = {
  beforeEach: given(withAlly),
  play: async (context) => {
    const { t, press, slide, game } = voivodeOf(context);
    await press(t('world:circle.short'));
    await slide(t('world:circle.lent'), '{End}');
    await press(t('world:circle.lend'));
    await expect(game.army.roster().circle.infantry).toBe(CIRCLE.roomPerAlly);
    await slide(t('world:circle.lent'), '{Home}');
    await press(t('world:circle.takeBack'));
    await expect(game.army.roster().circle.infantry).toBe(0);
  },
};

export const PartingWithAlly: Story = {
  beforeEach: given(withAlly),
  play: async (context) => {
    const { t, visit, press, game } = voivodeOf(context);
    await visit(game.world.circle().allies[0]?.id ?? '');
    await press(t('world:circle.release'));
    await expect(dialog()).toHaveTextContent(t('world:circle.releaseNote'));
    await press(t('world:circle.release'));
    await expect(game.world.circle().allies).toEqual([]);
  },
};

export const RaidMet: Story = {
  beforeEach: given(raidAnnounced),
  play: async (context) => {
    const { t, says, press, slide } = voivodeOf(context);
    await press(t('world:raid.alarm'));
    const verdict = within(dialog()).getByRole('status');
    await expect(verdict).toHaveTextContent(says('sureLoss'));
    await slide(t('army:garrison.count'), '{End}');
    await press(t('army:garrison.confirm'));
    await expect(verdict).toHaveTextContent(says('sureWin'));
  },
};

export const RaidBoughtOff: Story = {
  beforeEach: given(raidAnnounced, ({ game }) =>
    game.town.credit({ food: 100, wood: 100, gold: 100, metal: 100 }),
  ),
  play: async (context) => {
    const { t, press, game } = voivodeOf(context);
    await press(t('world:raid.alarm'));
    await press(t('world:gifts.send'));
    await expect(game.world.raid()).toBeUndefined();
    await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
  },
};
