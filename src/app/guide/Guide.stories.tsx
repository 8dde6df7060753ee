import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ReactNode } from 'react';
import { expect, screen, waitFor, within } from 'storybook/test';
import { DAY, HOUR } from '@/core/time/units';
import { play, startFirstFight } from '@/game/scenarios/cards';
import { pastTheLesson, playingUntil } from '@/game/scenarios/fishing';
import { holding } from '@/game/scenarios/kingdom';
import { digUntilDropLies, startDigging } from '@/game/scenarios/mine';
import { castleTaken, nearest, onTheMarch, send } from '@/game/scenarios/realm';
import { skipChapters, todaysTasksDone } from '@/game/scenarios/tale';
import { paths } from '../paths';
import { Cards } from '../screens/Cards';
import { Fishing } from '../screens/Fishing';
import { Mine } from '../screens/Mine';
import { Town } from '../screens/Town';
import { dialog, given, playerOf } from '../stories';
import { Guided } from './Guided';

const SCREENS = { town: Town, mine: Mine, cards: Cards, fishing: Fishing };

function GuidedScreen({ place }: { readonly place: keyof typeof SCREENS }): ReactNode {
  const Screen = SCREENS[place];
  return (
    <Guided path={paths[place]} isPainted>
      <Screen />
    </Guided>
  );
}

export default {
  title: 'App/Guide',
  component: GuidedScreen,
  args: { place: 'town' },
} satisfies Meta<typeof GuidedScreen>;

type Story = StoryObj<typeof GuidedScreen>;

const SLOWLY = { timeout: 20_000 };

const head = (): Promise<HTMLElement> => screen.findByRole('complementary', {}, SLOWLY);
const popup = (name: string): Promise<HTMLElement> => screen.findByRole('dialog', { name }, SLOWLY);
const counters = (): (string | undefined)[] =>
  [...document.querySelectorAll<HTMLElement>('[data-stock]')].map(({ dataset }) => dataset.stock);

export const FirstReward: Story = {
  beforeEach: given(digUntilDropLies),
  play: async (context) => {
    const { t, press } = playerOf(context);
    await expect(await head()).toHaveTextContent(t('tale:praise'));
    await expect(counters()).toEqual([]);
    await press(t('tale:claim'));
    await expect(counters()).toEqual(['metal']);
    await expect(await head()).toHaveTextContent(t('tale:steps.firstMarch.task'));
    await press(t('town:stores.title'));
    await expect(await screen.findByText(t('currencies:metal.from'))).toBeVisible();
  },
};

export const SkippedAndResumed: Story = {
  play: async (context) => {
    const { t, press, find } = playerOf(context);
    const strip = await head();
    await press(t('tale:teller'));
    await popup(t('tale:teller'));
    await expect((await find(t('tale:go'))).closest('fieldset')).toHaveAccessibleName(
      t('tale:steps.firstOre.task'),
    );
    await press(t('tale:pass'));
    await expect(strip).toHaveTextContent(t('tale:steps.firstMarch.telling'));
    await press(t('tale:setAside'));
    await expect(strip).not.toHaveTextContent(t('tale:steps.firstMarch.task'));
    await press(t('tale:resume'));
    await expect(strip).toHaveTextContent(t('tale:steps.firstMarch.task'));
  },
};

export const SentToABuilding: Story = {
  beforeEach: given(skipChapters(1), ({ game }) =>
    game.tale.dispatch({ type: 'pass', step: 'bandits' }),
  ),
  play: async (context) => {
    const { t, press } = playerOf(context);
    await expect(await head()).toHaveTextContent(t('tale:steps.recruits.task'));
    await press(t('tale:go'));
    await expect(await popup(t('town:buildings.barracks.name'))).toBeVisible();
  },
};

export const SentToTheKnapsack: Story = {
  beforeEach: given(skipChapters(1), holding({ chest: 1, key: 1 }), ({ game }) => {
    for (const step of ['foreman', 'bandits', 'recruits', 'fishSoup'] as const)
      game.tale.dispatch({ type: 'pass', step });
  }),
  play: async (context) => {
    const { t, press } = playerOf(context);
    await expect(await head()).toHaveTextContent(t('tale:steps.chest.task'));
    await press(t('tale:go'));
    await expect(await popup(t('inventory:title'))).toBeVisible();
  },
};

export const WelcomeBackThenTheMine: Story = {
  args: { place: 'mine' },
  beforeEach: given(onTheMarch, startDigging, ({ wait }) => wait(3 * HOUR)),
  play: async (context) => {
    const { t, press } = playerOf(context);
    const summary = await popup(t('guide:away.title'));
    await expect(summary).toHaveTextContent(t('guide:news.dug', { number: 1 }));
    await expect(summary).toHaveTextContent(t('guide:news.returned', { number: 1 }));
    await press(t('guide:away.close'));
    await popup(t('mine:away.title'));
    await press(t('mine:away.close'));
    await expect(await head()).toHaveTextContent(t('guide:ready.reports'));
  },
};

export const WelcomeBackThenFishing: Story = {
  args: { place: 'fishing' },
  beforeEach: given(pastTheLesson, ({ wait }) => wait(3 * HOUR)),
  play: async (context) => {
    const { t, press, game } = playerOf(context);
    await waitFor(() => expect(game.fishing.read().streak.length).toBe(1), SLOWLY);
    await popup(t('guide:away.title'));
    await expect(screen.getAllByRole('dialog', { hidden: true })).toHaveLength(1);
    await press(t('guide:away.close'));
    await expect(await popup(t('fishing:title'))).toBeVisible();
  },
};

export const TaskSaysWhatItWaitsFor: Story = {
  beforeEach: given((sandbox) => {
    send(sandbox, nearest(sandbox, 'camp').id, sandbox.game.army.roster().free);
  }),
  play: async (context) => {
    const { t, press } = playerOf(context);
    await head();
    await press(t('tale:teller'));
    await popup(t('tale:teller'));
    await press(t('tale:tasks.title'), { role: 'tab' });
    await expect(dialog()).toHaveTextContent(t('tale:obstacles.underWay.advice'));
  },
};

export const TasksLeftUnclaimed: Story = {
  beforeEach: given(todaysTasksDone, ({ wait }) => wait(DAY)),
  play: async (context) => {
    const { t, press, game } = playerOf(context);
    const news = new RegExp(`^${t('tale:tasks.overduePaid', { reward: '' })}`);
    await popup(t('guide:away.title'));
    const keys = game.inventory.count('key');
    await expect(screen.queryByText(news)).toBeNull();
    await press(t('guide:away.close'));
    await screen.findByText(news, {}, SLOWLY);
    await expect(game.inventory.count('key')).toBe(keys + 1);
  },
};

export const AReelIsNotInterrupted: Story = {
  args: { place: 'fishing' },
  beforeEach: given(pastTheLesson),
  play: async (context) => {
    const player = playerOf(context);
    const { t, press, wait, game } = player;
    await popup(t('fishing:title'));
    await press(t('fishing:menu.start'));
    await head();
    playingUntil('swim')(player);
    await screen.findByText(t('fishing:cues.swim'));
    wait(2 * HOUR);
    await expect(screen.findByRole('dialog', {}, { timeout: 400 })).rejects.toThrow();

    game.fishing.angler.input('recall');
    playingUntil('idle', () => false)(player);
    await expect(await popup(t('guide:away.title'))).toBeVisible();
  },
};

export const ACardIsNotInterrupted: Story = {
  args: { place: 'cards' },
  beforeEach: given(startFirstFight, (sandbox) =>
    play(sandbox, { type: 'setPlaybackSpeed', speed: 'slow' }),
  ),
  play: async (context) => {
    const player = playerOf(context);
    const { t, wait, game } = player;
    await head();
    wait(2 * HOUR);
    await popup(t('guide:away.title'));
    game.absence.dismiss();
    await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());

    play(player, { type: 'wait' });
    wait(2 * HOUR);
    await new Promise((rendered) => setTimeout(rendered));
    await expect(screen.queryByRole('dialog')).toBeNull();
    await expect(await popup(t('guide:away.title'))).toBeVisible();
  },
};

export const TheEnd: Story = {
  beforeEach: given(castleTaken, ({ game }) => {
    game.tale.dispatch({ type: 'claim', step: 'castle' });
    game.absence.dismiss();
  }),
  play: async (context) => {
    const { t, press, game } = playerOf(context);
    await popup(t('world:ending.title'));
    game.world.dispatch({ type: 'dismissEnding' });
    await popup(t('tale:ending.title'));
    await press(t('tale:ending.next'));
    await press(t('tale:ending.next'));
    await expect(within(dialog()).getByText(t('tale:ending.deeds.marchSent'))).toBeVisible();
    await press(t('tale:ending.close'));
    await expect(game.tale.read().isEndingSeen).toBe(true);
  },
};
