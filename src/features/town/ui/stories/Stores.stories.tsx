import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, waitFor, within } from 'storybook/test';
import { Town } from '@/app/screens/Town';
import { dialog, given, playerOf } from '@/app/stories';
import { DAY, MINUTE } from '@/core/time/units';
import { hungerLooming, hungry } from '@/game/scenarios/realm';

export default { title: 'Town/Stores', component: Town } satisfies Meta<typeof Town>;

type Story = StoryObj<typeof Town>;

const counter = (id: string): Element | null => document.querySelector(`[data-stock="${id}"]`);

export const NewTown: Story = {
  beforeEach: given(({ wait }) => wait(10 * MINUTE)),
  play: async (context) => {
    const { t, find, game } = playerOf(context);
    await find(t('town:stores.title'));
    const { amount, perHour } = game.town.stocks().wood;
    await expect(counter('wood')).toHaveTextContent(String(amount));
    await expect(counter('wood')).toHaveTextContent(t('realm:perHour', { amount: `+${perHour}` }));
    await expect(counter('wood')).toHaveTextContent(t('town:outlook.filling', { time: '' }));
    await expect(screen.queryByText(t('town:hunger.looming'))).toBeNull();
  },
};

export const Full: Story = {
  beforeEach: given(({ wait }) => wait(5 * DAY)),
  play: async (context) => {
    const { t, press, game } = playerOf(context);
    await press(t('town:stores.title'));
    await expect(within(dialog()).getByLabelText(t('realm:resources.wood'))).toHaveAttribute(
      'aria-valuetext',
      `${game.town.amount('wood')}/${game.town.amount('wood')}`,
    );
    await expect(dialog()).toHaveTextContent(t('town:stores.noRoom'));
    await expect(counter('wood')).toHaveTextContent(`${t('town:outlook.full')}.`);
  },
};

export const HungerLooming: Story = {
  beforeEach: given(hungerLooming),
  play: async (context) => {
    const { t, press, find } = playerOf(context);
    await expect(await find(t('town:hunger.looming'))).toHaveTextContent('3');
    await expect(counter('food')).toHaveTextContent(t('town:outlook.emptying', { time: '3' }));
    await press(t('town:hunger.looming'));
    await press(t('town:buildings.market.name'));
    await expect(await find(t('town:market.confirm'))).toBeVisible();
  },
};

export const Hungry: Story = {
  beforeEach: given(hungry),
  play: async (context) => {
    const { t, press } = playerOf(context);
    await press(t('town:hunger.hungry'));
    await expect(dialog()).toHaveTextContent(t('town:hunger.about'));
    await expect(counter('food')).toHaveTextContent(t('town:outlook.empty'));
  },
};

export const SentFishing: Story = {
  beforeEach: given(hungry),
  play: async (context) => {
    const { t, press } = playerOf(context);
    await press(t('town:hunger.hungry'));
    await press(t('town:places.fishing'));
    await expect(location.hash).toBe('#/fishing');
    location.hash = '';
  },
};

export const FedAgain: Story = {
  beforeEach: given(hungry),
  play: async (context) => {
    const { t, find, game } = playerOf(context);
    const alarm = await find(t('town:hunger.hungry'));
    game.town.credit({ food: 2000 });
    await waitFor(() => expect(alarm).not.toBeInTheDocument());
    await expect(screen.getByText(t('town:news.hungerEnded'))).toBeVisible();
  },
};
