import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, userEvent, waitFor, within } from 'storybook/test';
import { Cards } from '@/app/screens/Cards';
import { given, playerOf } from '@/app/stories';
import {
  play,
  reachEvent,
  reachRoom,
  reachStage,
  runOf,
  startRun,
  winFight,
} from '@/game/scenarios/cards';
import { isCardId } from '../../content/cards/catalog';
import { isEnchantmentId } from '../../content/enchantments';
import { ROOM_TYPES } from '../../content/ids';
import { elementAt, shows } from './table';

export default { title: 'Cards/Rooms', component: Cards } satisfies Meta<typeof Cards>;

type Story = StoryObj<typeof Cards>;

export const Map: Story = {
  beforeEach: given(startRun),
  play: async (context) => {
    const player = playerOf(context);
    elementAt('nav button').focus();
    await userEvent.keyboard('{Enter}');
    await waitFor(() => expect(runOf(player).stage.kind).toBe('fight'), { timeout: 5000 });
  },
};

export const MapLegend: Story = {
  beforeEach: given(startRun),
  play: async (context) => {
    const { t, press } = playerOf(context);
    await press(t('cards:map.legend'));
    const legend = screen.getByRole('dialog');
    for (const type of ROOM_TYPES)
      await expect(legend).toHaveTextContent(t(`cards:rooms.${type}.about`));
  },
};

export const LookingAhead: Story = {
  beforeEach: given((sandbox) => reachRoom(sandbox, 'campfire')),
  play: async (context) => {
    const player = playerOf(context);
    const { t, press } = player;
    const before = runOf(player);
    await press(t('cards:map.look'));
    elementAt('nav button').focus();
    await userEvent.keyboard('{Enter}');
    await expect(ROOM_TYPES.some((type) => shows(t(`cards:rooms.${type}.about`)))).toBe(true);
    await userEvent.keyboard('{Escape}');
    await expect(shows(t('cards:campfire.story'))).toBe(true);
    await expect(runOf(player)).toEqual(before);
  },
};

export const Reward: Story = {
  beforeEach: given((sandbox) => reachStage(sandbox, 'reward')),
  play: async (context) => {
    const player = playerOf(context);
    const { length } = runOf(player).deck;
    await player.press(`${player.t('cards:reward.take')}:`);
    await expect(runOf(player).deck).toHaveLength(length + 1);
  },
};

export const RewardWithUpgradedCards: Story = {
  beforeEach: given((sandbox) => {
    reachRoom(sandbox, 'elite', { seed: 'hammer43' });
    winFight(sandbox);
    play(sandbox, { type: 'leaveFight' });
  }),
  play: async (context) => {
    const player = playerOf(context);
    const { t } = player;
    await screen.findByRole('list', { name: t('cards:reward.choose') });
    await expect(runOf(player).relics).toContain('smithHammer');
    await expect(shows(`${t('lore:cards.shield')}+`)).toBe(true);
    await expect(screen.queryByRole('list', { name: t('cards:piles.title') })).toBeNull();
  },
};

export const Campfire: Story = {
  beforeEach: given((sandbox) => reachRoom(sandbox, 'campfire')),
  play: async (context) => {
    const player = playerOf(context);
    const upgraded = (): number => runOf(player).deck.filter((card) => card.upgraded).length;
    const before = upgraded();
    await player.press(player.t('cards:pick.upgrade'));
    await userEvent.click(elementAt('[role=dialog] li button'));
    await player.press(player.t('cards:pick.upgrade'));
    await expect(upgraded()).toBe(before + 1);
  },
};

export const CampfireAtFullHealth: Story = {
  beforeEach: given((sandbox) => {
    reachRoom(sandbox, 'campfire', { seed: 'unhurt 27' });
  }),
  play: async (context) => {
    const player = playerOf(context);
    await screen.findByText(player.t('cards:campfire.unhurt'));
    await player.press(player.t('cards:walkOn'));
    await expect(runOf(player).stage.kind).toBe('map');
  },
};

export const Chest: Story = {
  beforeEach: given((sandbox) => reachRoom(sandbox, 'chest')),
  play: async (context) => {
    const player = playerOf(context);
    const { length } = runOf(player).relics;
    const picture = (): string | null => elementAt('section:has(h1) > img').getAttribute('src');
    await screen.findByText(player.t('cards:chest.story'));
    const shut = picture();
    await player.press(player.t('cards:chest.open'));
    await expect(picture()).not.toBe(shut);
    await expect(runOf(player).relics).toHaveLength(length + 1);
    await expect(shows(player.t('cards:chest.opened'))).toBe(true);
  },
};

export const Merchant: Story = {
  beforeEach: given((sandbox) => reachRoom(sandbox, 'merchant')),
  play: async (context) => {
    const player = playerOf(context);
    const { length } = runOf(player).deck;
    await player.press(player.t('cards:pick.remove'));
    await userEvent.click(elementAt('[role=dialog] li button'));
    await player.press(player.t('cards:pick.remove'));
    await expect(runOf(player).deck).toHaveLength(length - 1);
    await expect(shows(player.t('cards:merchant.removed'))).toBe(true);
  },
};

export const Enchanter: Story = {
  beforeEach: given((sandbox) => reachRoom(sandbox, 'enchanter')),
  play: async (context) => {
    const player = playerOf(context);
    await userEvent.click(elementAt('li button:not([aria-disabled])'));
    await userEvent.click(elementAt('[role=dialog] li button'));
    await player.press(player.t('cards:enchanter.enchant'));
    await expect(runOf(player).deck.filter((card) => card.enchantment)).toHaveLength(1);
    const { template, enchantment } = runOf(player).deck.find((card) => card.enchantment) ?? {};
    if (!template || !isCardId(template) || !enchantment || !isEnchantmentId(enchantment))
      throw new Error('The enchanted card is unknown');
    const news = player.t('cards:enchanter.done', {
      card: player.t(`lore:cards.${template}`),
      enchantment: player.t(`lore:enchantments.${enchantment}`),
    });
    await expect(shows(news)).toBe(true);
    await expect(screen.getByRole('heading', { level: 1 })).toHaveFocus();
  },
};

export const RiskyEvent: Story = {
  beforeEach: given((sandbox) => reachRoom(sandbox, 'riskyEvent')),
  play: async (context) => {
    const { t } = playerOf(context);
    await expect(shows(t('cards:walkOn'))).toBe(false);
    await userEvent.click(elementAt('section button'));
    await expect(screen.getByText(t('cards:onward'))).toBeInTheDocument();
  },
};

export const EventExplainsItsCard: Story = {
  beforeEach: given((sandbox) => reachEvent(sandbox, ['stove'])),
  play: async (context) => {
    const player = playerOf(context);
    const name = player.t('lore:cards.pie');
    await player.press(player.t('cards:aboutCard', { name }));
    await expect(screen.getByRole('dialog', { name })).toBeInTheDocument();
    await expect(runOf(player).stage).toMatchObject({ outcome: null });
  },
};

export const ChoiceSaysItsStakes: Story = {
  beforeEach: given((sandbox) => reachEvent(sandbox, ['devilsDice'])),
  play: async (context) => {
    const { t } = playerOf(context);
    const gamble = await screen.findByRole('group', { name: /40\s?%.*−6/ });
    await expect(within(gamble).getByRole('button')).toHaveTextContent(
      t('lore:events.devilsDice.first'),
    );
  },
};

export const GoingHome: Story = {
  beforeEach: given((sandbox) => reachStage(sandbox, 'crossroads')),
  play: async (context) => {
    const { t, press } = playerOf(context);
    await press(t('cards:crossroads.goHome'));
    await expect(shows(t('cards:endings.home'))).toBe(true);
  },
};

export const PressingOn: Story = {
  beforeEach: given((sandbox) => reachStage(sandbox, 'crossroads')),
  play: async (context) => {
    const player = playerOf(context);
    const { t, press } = player;
    await press(t('cards:crossroads.pressOn'));
    await expect(screen.getByRole('heading', { name: t('lore:lands.mire') })).toBeInTheDocument();
    await expect(runOf(player).hp).toBe(runOf(player).maxHp);
  },
};

export const GivingUp: Story = {
  beforeEach: given(startRun),
  play: async (context) => {
    const player = playerOf(context);
    const { t, press } = player;
    await press(t('cards:menu.label'));
    await press(t('cards:menu.giveUp'));
    await expect(runOf(player).stage.kind).toBe('map');
    await press(t('cards:menu.giveUp'));
    await expect(shows(t('cards:endings.abandoned'))).toBe(true);
  },
};
