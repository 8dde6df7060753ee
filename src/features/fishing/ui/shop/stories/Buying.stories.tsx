import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent, waitFor, within } from 'storybook/test';
import { given } from '@/app/stories';
import { withBestGear, withCoins } from '@/game/scenarios/fishing';
import { LANTERN_PRICE, RODS } from '../../../content/gear';
import { SKIN_PRICES } from '../../../content/skins';
import { WATERS } from '../../../content/waters';
import { fisherOf } from '../../stories/fisher';
import { Shop } from '../Shop';

export default {
  title: 'Fishing/Shop/Buying',
  component: Shop,
  args: { onClose: fn() },
} satisfies Meta<typeof Shop>;

type Story = StoryObj<typeof Shop>;

export const Penniless: Story = {
  play: async (context) => {
    const { t, card, press, read } = fisherOf(context);
    const lantern = await card(t('fishing:parts.lantern'));
    await press(t('shop:buy'), { inside: lantern });
    await expect(lantern).toHaveTextContent(t('fishing:notEnoughCoins', { count: LANTERN_PRICE }));
    await expect(read().lantern).toBe(false);
    await expect(screen.getAllByRole('tab')).toHaveLength(6);
  },
};

export const Upgrading: Story = {
  beforeEach: given(withCoins(RODS.hazel.upgradePrice)),
  play: async (context) => {
    const { t, press, read } = fisherOf(context);
    const line = await screen.findByRole('group', { name: t('fishing:parts.line') });
    await expect(line).toHaveTextContent(/×1×1[.,]08/);
    await press(t('shop:gear.upgrade'), { inside: line });
    await expect(line).toHaveTextContent(/×1[.,]08×1[.,]16/);
    await expect(read().coins).toBe(0);
  },
};

export const ChangingRods: Story = {
  beforeEach: given(withCoins(RODS.birch.price)),
  play: async (context) => {
    const { t, card, press, read } = fisherOf(context);
    await press(t('shop:buy'), { inside: await card(t('fishing:rods.birch')) });
    await expect(read().rod).toBe('birch');
    const birch = await card(t('fishing:rods.birch'));
    await waitFor(() => expect(birch).toHaveFocus());
    const hazel = await card(t('fishing:rods.hazel'));
    await expect(hazel).toHaveTextContent(t('shop:gear.outgrown'));
    await expect(hazel.nextElementSibling).toBeNull();
    await press(t('shop:gear.equip'), { inside: hazel });
    await expect(read().rod).toBe('hazel');
  },
};

export const BestGear: Story = {
  beforeEach: given(withBestGear),
  play: async (context) => {
    await expect(await screen.findAllByText(fisherOf(context).t('shop:gear.top'))).toHaveLength(6);
  },
};

export const Skins: Story = {
  args: { initialTab: 'skins' },
  beforeEach: given(withCoins(SKIN_PRICES.raft.amount), ({ game }) => {
    game.inventory.dispatch({ type: 'add', items: { gems: SKIN_PRICES.neon.amount } });
  }),
  play: async (context) => {
    const { t, card, press, read, game } = fisherOf(context);
    const gems = game.fishing.gems();
    await press(t('shop:buy'), { inside: await card(t('fishing:skins.raft')) });
    await press(t('shop:buy'), { inside: await card(t('fishing:skins.neon')) });
    await expect(read()).toMatchObject({ boat: 'raft', bobber: 'neon', coins: 0 });
    await expect(game.fishing.gems()).toBe(gems - SKIN_PRICES.neon.amount);
    await press(t('shop:skins.wear'), { inside: await card(t('fishing:skins.duck')) });
    await expect(read().boat).toBe('duck');
  },
};

export const Locations: Story = {
  beforeEach: given(withCoins(WATERS.lakes.price)),
  play: async (context) => {
    const { t, card, press, read } = fisherOf(context);
    await userEvent.click(await screen.findByRole('tab', { name: t('shop:tabs.locations') }));
    const lakes = await card(t('fishing:waters.lakes'));
    await press(t('shop:locations.unlock'), { inside: lakes });
    await expect(read().water).toBe('lakes');
    await expect(within(lakes).getByText(t('shop:locations.here'))).toBeInTheDocument();
    await expect(context.args.onClose).toHaveBeenCalledTimes(1);
    await press(t('shop:locations.travel'), { inside: await card(t('fishing:waters.river')) });
    await expect(read().water).toBe('river');
    await expect(context.args.onClose).toHaveBeenCalledTimes(2);
  },
};
