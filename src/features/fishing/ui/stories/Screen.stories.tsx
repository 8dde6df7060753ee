import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent, waitFor } from 'storybook/test';
import { given } from '@/app/stories';
import { sum } from '@/core/collections';
import { DAY } from '@/core/time/units';
import {
  doing,
  landed,
  pastTheLesson,
  playingUntil,
  seasoned,
  withBestGear,
  withCoins,
} from '@/game/scenarios/fishing';
import { FOG_BITES, RAIN_SPECIALS } from '../../content/sky';
import { conditionsOf } from '../../rules/cast/conditions';
import { dailyQuests } from '../../rules/queries/rewards';
import { timeOfDay } from '../../rules/sky';
import { FishingScreen } from '../FishingScreen';
import { fishingSounds } from '../sound/sounds';
import { fisherOf } from './fisher';

export default {
  title: 'Fishing/Screen',
  component: FishingScreen,
  args: { onSettings: fn(), onExit: fn() },
} satisfies Meta<typeof FishingScreen>;

type Story = StoryObj<typeof FishingScreen>;

const atNight = doing({ type: 'skipTo', time: 'night' });

const giftOf = (context: Parameters<typeof fisherOf>[0]): string =>
  fisherOf(context).t('fishing:news.checkedIn', { length: 1, coins: 100 });

export const Greeting: Story = {
  play: async (context) => {
    const { t, read } = fisherOf(context);
    await screen.findByRole('dialog', { name: t('fishing:title') });
    await expect(read().coins).toBe(100);
    await expect(screen.queryByText(giftOf(context))).toBeNull();
  },
};

export const GiftAfterTheMenu: Story = {
  play: async (context) => {
    await fisherOf(context).start();
    await screen.findByText(giftOf(context));
  },
};

export const FirstCast: Story = {
  play: async (context) => {
    const { t, start, heard } = fisherOf(context);
    await start();
    await screen.findByText(t('fishing:lesson.cast'));
    await userEvent.keyboard('[Space]');
    await screen.findByText(t('fishing:lesson.wait'));
    await expect(heard).toContain(fishingSounds.throw);
  },
};

export const StartedWithSpace: Story = {
  play: async (context) => {
    const { t, angler } = fisherOf(context);
    await screen.findByRole('dialog');
    await userEvent.keyboard('[Space]');
    await screen.findByText(t('fishing:lesson.cast'));
    await expect(angler.store.getState().phase).toBe('idle');
  },
};

export const SnappedLine: Story = {
  beforeEach: given(
    pastTheLesson,
    doing({ type: 'force', forced: { boss: true } }),
    playingUntil('lost', () => true),
  ),
  play: async (context) => {
    const { t, start, angler } = fisherOf(context);
    await start();
    const isInRun = angler.store.getState().loss === 'snappedInRun';
    await expect(
      await screen.findByText(t(`fishing:losses.${isInRun ? 'snappedInRun' : 'snapped'}`)),
    ).toBeVisible();
  },
};

export const TooDark: Story = {
  beforeEach: given(pastTheLesson, atNight),
  play: async (context) => {
    const { t, start } = fisherOf(context);
    await start();
    await expect(await screen.findByText(t('fishing:play.dark'))).toBeVisible();
  },
};

export const TooDarkForRainToMatter: Story = {
  beforeEach: given(pastTheLesson, atNight, doing({ type: 'force', forced: { weather: 'rain' } })),
  play: async (context) => {
    const { t, start, press } = fisherOf(context);
    const omen = t('fishing:play.rain', { factor: RAIN_SPECIALS });
    await start();
    await expect(screen.queryByText(omen)).toBeNull();
    await press(t('fishing:play.rest'));
    await screen.findByText(omen);
  },
};

export const OmensOnTheBestLure: Story = {
  beforeEach: given(
    pastTheLesson,
    withBestGear,
    doing({ type: 'force', forced: { weather: 'rain' } }),
  ),
  play: async (context) => {
    const { t, start, read, game } = fisherOf(context);
    await start();
    // From 56% of fish to the ceiling of 95%.
    await screen.findByText(t('fishing:play.rain', { factor: 1.7 }));

    const withoutFog = conditionsOf(read()).biteRate;
    game.fishing.dispatch({ type: 'force', forced: { weather: 'fog' } });
    await screen.findByText(t('fishing:play.fog', { factor: FOG_BITES }));
    await expect(conditionsOf(read()).biteRate / withoutFog).toBeCloseTo(FOG_BITES);
  },
};

export const QuestsLeftUnclaimed: Story = {
  beforeEach: given(seasoned, ({ wait }) => wait(DAY)),
  play: async (context) => {
    const { t, start, read, game } = fisherOf(context);
    await screen.findByRole('dialog', { name: t('fishing:title') });
    const { coins: before } = read();
    const owed = dailyQuests(read(), game.moment.getState().today - 1);
    const coins = sum(owed.filter(({ status }) => status === 'ready').map(({ pay }) => pay));
    await start();
    await screen.findByText(t('fishing:news.overduePaid', { coins }));
    await expect(read().coins).toBe(before + coins);
  },
};

export const RestedUntilDawn: Story = {
  beforeEach: TooDark.beforeEach,
  play: async (context) => {
    const { t, start, press, read } = fisherOf(context);
    await start();
    await press(t('fishing:play.rest'));
    await expect(timeOfDay(read())).toBe('dawn');
    await waitFor(() => expect(document.activeElement).toHaveAttribute('data-cue', 'idle'));
  },
};

export const LanternBought: Story = {
  beforeEach: given(pastTheLesson, atNight, withCoins(400)),
  play: async (context) => {
    const { t, start, press } = fisherOf(context);
    await start();
    await press(t('fishing:parts.lantern'));
    await expect(screen.queryByText(t('fishing:play.dark'))).toBeNull();
  },
};

export const PausedInAFight: Story = {
  beforeEach: given(playingUntil('swim'), ({ game }) => game.fishing.angler.input('interrupt')),
  play: async (context) => {
    const { t, start, press, angler } = fisherOf(context);
    await start();
    await waitFor(() => expect(document.activeElement).toHaveAttribute('data-cue', 'frozen'));
    await userEvent.keyboard('[Space]');
    await expect(angler.store.getState().fight?.frozen).toBe(false);
    await press(t('fishing:play.pause'));
    await expect(angler.store.getState().fight?.frozen).toBe(true);
  },
};

export const HowToPlay: Story = {
  play: async (context) => {
    const { t, press } = fisherOf(context);
    await press(t('fishing:menu.help'));
    await expect(await screen.findByRole('dialog')).toHaveTextContent(t('fishing:twists.current'));
  },
};

export const BackFromAPanel: Story = {
  play: async (context) => {
    const { t, press } = fisherOf(context);
    for (const entry of ['help', 'shop', 'reset'] as const) {
      const name = t(`fishing:menu.${entry}`);
      await press(name);
      await screen.findByRole('dialog', { name });
      await press(t('ui:close'));
      await expect(await screen.findByRole('dialog', { name: t('fishing:title') })).toBeVisible();
      await waitFor(() => expect(screen.getByRole('button', { name })).toHaveFocus());
    }
  },
};

export const StartingOver: Story = {
  beforeEach: given(seasoned),
  play: async (context) => {
    const { t, press, read } = fisherOf(context);
    await press(t('fishing:menu.reset'));
    await screen.findByText(t('fishing:menu.resetWarning'));
    await expect(read().lantern).toBe(true);
    await press(t('fishing:menu.reset'));
    await expect(read()).toMatchObject({ lantern: false, water: 'river' });
  },
};

export const OutcomesAreSpoken: Story = {
  beforeEach: given(withCoins(1000), landed({ species: 'roach', variant: 'plain', kg: 0.2 })),
  play: async (context) => {
    const { t, press, read } = fisherOf(context);
    const spoken = (text: string): Promise<HTMLElement> =>
      screen.findByText(text, { selector: '[aria-live] *' });
    await press(t('fishing:card.keep'));
    await spoken(t('fishing:outcomes.kept'));

    const { coins } = read();
    await press(t('fishing:card.charm', { left: 3 }));
    await spoken(`+${t('fishing:coinCount', { count: read().coins - coins })}`);

    await press(t('fishing:card.take'));
    await press(t('fishing:menu.shop'));
    const line = await screen.findByRole('group', { name: t('fishing:parts.line') });
    await press(t('shop:gear.upgrade'), { inside: line });
    await spoken(t('fishing:outcomes.upgraded'));
  },
};
