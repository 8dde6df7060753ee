import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent, within } from 'storybook/test';
import { given } from '@/app/stories';
import { withBestGear, withCoins } from '@/game/scenarios/fishing';
import { LANTERN_PRICE, RODS } from '../../../content/gear';
import { SKIN_PRICES } from '../../../content/skins';
import { WATERS } from '../../../content/waters';
import { Shop } from '../Shop';
import { shopperOf } from './shopper';

export default {
  title: 'features/fishing/Shop/Buying',
  component: Shop,
  args: { onClose: fn() },
} satisfies Meta<typeof Shop>;

type Story = StoryObj<typeof Shop>;

export const Penniless: Story = {
  play: async (context) => {
    const { t, card, press, state } = shopperOf(context);
    const lantern = await card(t('fishing:parts.lantern'));
    await press(t('shop:buy'), lantern);
    await expect(lantern).toHaveTextContent(t('fishing:notEnoughCoins', { count: LANTERN_PRICE }));
    await expect(state().lantern).toBe(false);
    await expect(screen.getAllByRole('tab')).toHaveLength(6);
  },
};

export const Upgrading: Story = {
  beforeEach: given(withCoins(RODS.hazel.upgradePrice)),
  play: async (context) => {
    const { t, press, state } = shopperOf(context);
    const line = await screen.findByRole('group', { name: t('fishing:parts.line') });
    await expect(line).toHaveTextContent(/×1×1[.,]08/);
    await press(t('shop:gear.upgrade'), line);
    await expect(line).toHaveTextContent(/×1[.,]08×1[.,]16/);
    await expect(state().coins).toBe(0);
  },
};

export const ChangingRods: Story = {
  beforeEach: given(withCoins(RODS.birch.price)),
  play: async (context) => {
    const { t, card, press, state } = shopperOf(context);
    await press(t('shop:buy'), await card(t('fishing:rods.birch')));
    await expect(state().rod).toBe('birch');
    await press(t('shop:gear.equip'), await card(t('fishing:rods.hazel')));
    await expect(state().rod).toBe('hazel');
  },
};

export const BestGear: Story = {
  beforeEach: given(withBestGear),
  play: async (context) => {
    await expect(await screen.findAllByText(shopperOf(context).t('shop:gear.top'))).toHaveLength(6);
  },
};

export const Skins: Story = {
  args: { initialTab: 'skins' },
  beforeEach: given(withCoins(SKIN_PRICES.raft.amount), ({ game }) => {
    game.inventory.dispatch({ type: 'add', items: { gems: SKIN_PRICES.neon.amount } });
  }),
  play: async (context) => {
    const { t, card, press, state, game } = shopperOf(context);
    const gems = game.fishing.gems();
    await press(t('shop:buy'), await card(t('fishing:skins.raft')));
    await press(t('shop:buy'), await card(t('fishing:skins.neon')));
    await expect(state()).toMatchObject({ boat: 'raft', bobber: 'neon', coins: 0 });
    await expect(game.fishing.gems()).toBe(gems - SKIN_PRICES.neon.amount);
    await press(t('shop:skins.wear'), await card(t('fishing:skins.duck')));
    await expect(state().boat).toBe('duck');
  },
};

export const Locations: Story = {
  beforeEach: given(withCoins(WATERS.lakes.price)),
  play: async (context) => {
    const { t, card, press, state } = shopperOf(context);
    await userEvent.click(await screen.findByRole('tab', { name: t('shop:tabs.locations') }));
    const lakes = await card(t('fishing:waters.lakes'));
    await press(t('shop:locations.unlock'), lakes);
    await press(t('shop:locations.travel'), lakes);
    await expect(state().water).toBe('lakes');
    await expect(within(lakes).getByText(t('shop:locations.here'))).toBeInTheDocument();
    await expect(context.args.onClose).toHaveBeenCalled();
  },
};
