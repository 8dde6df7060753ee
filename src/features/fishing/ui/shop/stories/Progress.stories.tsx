import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, within } from 'storybook/test';
import { given } from '@/app/stories';
import { range } from '@/core/collections';
import { DAY } from '@/core/time/units';
import type { Sandbox } from '@/game/sandbox';
import { caught, doing, seasoned } from '@/game/scenarios/fishing';
import { SPECIES, SPECIES_IN } from '../../../content/species';
import { WATERS } from '../../../content/waters';
import { fisherOf } from '../../stories/fisher';
import { Shop } from '../Shop';

export default {
  title: 'Fishing/Shop/Progress',
  component: Shop,
  args: { onClose: fn() },
} satisfies Meta<typeof Shop>;

type Story = StoryObj<typeof Shop>;

const checkIn = doing({ type: 'checkIn' });

/** Enough of every kind to finish any quest that doesn't wait for a time of day or a weather. */
function busyDay(sandbox: Sandbox): void {
  checkIn(sandbox);
  const round = SPECIES_IN.river.map((species) => ({
    species,
    variant: 'copper' as const,
    kg: SPECIES[species].maxKg,
  }));
  caught(...range(4).flatMap(() => round))(sandbox);
}

export const DiaryJustBegun: Story = {
  args: { initialTab: 'diary' },
  beforeEach: given(
    caught(
      { species: 'perch', variant: 'gold', kg: 0.7 },
      { species: 'perch', variant: 'gold', kg: 0.3 },
    ),
  ),
  play: async (context) => {
    const { t, card, press } = fisherOf(context);
    const unknown = (): HTMLElement[] =>
      screen.getAllByRole('listitem', { name: t('shop:diary.unknown') });
    const perch = await card(t('fishing:species.perch'));
    await expect(perch).toHaveTextContent(/0[.,]7/);
    await expect(
      within(perch).getByAltText(t('fishing:variants.gold')).parentElement,
    ).toHaveTextContent('2');
    // A page also lists its boss, and the perch is known.
    await expect(unknown()).toHaveLength(SPECIES_IN.river.length);
    await press(t('fishing:shortWaters.sea'));
    await expect(unknown()).toHaveLength(SPECIES_IN.sea.length + 1);
    await expect(unknown()[SPECIES_IN.sea.indexOf('swordfish')]).toHaveTextContent(
      `${t('shop:diary.where.far')} ${t('shop:diary.when.night')}`,
    );
  },
};

export const DiaryPageFull: Story = {
  args: { initialTab: 'diary' },
  beforeEach: given(seasoned),
  play: async (context) => {
    const { t, press, read } = fisherOf(context);
    const { coins } = read();
    const page = await screen.findByRole('tabpanel');
    await press(t('shop:claim'), { inside: page });
    await expect(read().coins).toBe(coins + WATERS.river.pageReward);
    await expect(page).toHaveTextContent(t('shop:claimed'));
  },
};

export const QuestDone: Story = {
  args: { initialTab: 'rewards' },
  beforeEach: given(busyDay),
  play: async (context) => {
    const { t, press, read } = fisherOf(context);
    const { coins } = read();
    const [claim] = await screen.findAllByRole('button', {
      name: (name) => name.startsWith(t('shop:claim')),
    });
    await press(t('shop:claim'), { inside: claim?.closest('li') ?? undefined });
    await expect(read().coins).toBeGreaterThan(coins);
    await expect(screen.getAllByRole('img', { name: t('shop:rewards.paid') })).toHaveLength(1);
    await expect(screen.getByText(t('shop:rewards.shieldReady'))).toBeInTheDocument();
  },
};

export const ShieldSpent: Story = {
  args: { initialTab: 'rewards' },
  beforeEach: given(checkIn, ({ wait }) => wait(2 * DAY), checkIn),
  play: async (context) => {
    const { t } = fisherOf(context);
    await expect(await screen.findByText(t('shop:rewards.shieldSpent'))).toBeInTheDocument();
    await expect(screen.getAllByRole('img', { name: t('shop:rewards.paid') })).toHaveLength(2);
  },
};

export const Achievements: Story = {
  args: { initialTab: 'achievements' },
  beforeEach: given(seasoned),
  play: async (context) => {
    const { t, card } = fisherOf(context);
    const first = await card(t('fishing:achievements.firstFish'));
    await expect(first).toHaveTextContent(t('fishing:bonuses.window', { percent: 5 }));
    await expect(first).toHaveTextContent(t('shop:achievements.earned'));
    const landed = SPECIES_IN.river.length + 4;
    await expect(await card(t('fishing:achievements.bucket'))).toHaveTextContent(`${landed}/25`);
    await expect(screen.getAllByRole('listitem')).toHaveLength(38);
  },
};
