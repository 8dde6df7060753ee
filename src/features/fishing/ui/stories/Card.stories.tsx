import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent, waitFor } from 'storybook/test';
import { given } from '@/app/stories';
import { MINUTE, SECOND } from '@/core/time/units';
import { createSandbox } from '@/game/sandbox';
import { caught, doing, landed, withAquarium, withCoins } from '@/game/scenarios/fishing';
import { standAlonePortal } from '@/platform/portal';
import { CASTING } from '../../content/casting';
import { SPECIES_IDS } from '../../content/species';
import type { Fish } from '../../rules/fish';
import { dailyQuests } from '../../rules/queries/rewards';
import { FishingScreen } from '../FishingScreen';
import { fisherOf } from './fisher';

export default {
  title: 'Fishing/Catch card',
  component: FishingScreen,
  args: { onSettings: fn(), onExit: fn() },
} satisfies Meta<typeof FishingScreen>;

type Story = StoryObj<typeof FishingScreen>;

const PIKE: Fish = { species: 'pike', variant: 'gold', kg: 2 };

export const NewSpecies: Story = {
  beforeEach: given(landed(PIKE)),
  play: async (context) => {
    const { t } = fisherOf(context);
    const card = await screen.findByRole('dialog', { name: t('fishing:species.pike') });
    const words = [
      t('fishing:card.new'),
      t('fishing:rarities.rare'),
      t('fishing:variants.gold'),
      t('fishing:kg', { kg: 2 }),
      '360',
    ];
    for (const word of words) await expect(card).toHaveTextContent(word);
  },
};

export const NewRecord: Story = {
  beforeEach: given(caught(PIKE), landed({ ...PIKE, variant: 'rainbow', kg: 3.2 })),
  play: async (context) => {
    const { t } = fisherOf(context);
    await expect(await screen.findByText(t('fishing:card.newRecord'))).toBeVisible();
    await expect(screen.getByText(t('fishing:card.record')).parentElement).toHaveTextContent(
      `${PIKE.kg}${t('fishing:kg', { kg: 3.2 })}`,
    );
  },
};

export const Boss: Story = {
  beforeEach: given(landed({ species: 'blueWhale', variant: 'plain', kg: 44 })),
  play: async (context) => {
    await expect(
      await screen.findByText(fisherOf(context).t('fishing:card.boss', { factor: 5 })),
    ).toBeVisible();
  },
};

export const NewsWaitsForTheCard: Story = {
  beforeEach: given(landed(PIKE)),
  play: async (context) => {
    const { t, press } = fisherOf(context);
    await screen.findByRole('dialog');
    const gift = t('fishing:news.checkedIn', { length: 1, coins: 100 });
    await expect(document.body).not.toHaveTextContent(gift);
    await press(t('fishing:card.take'));
    await waitFor(() => expect(document.body).toHaveTextContent(gift));
  },
};

export const AchievementsShareAToast: Story = {
  play: async (context) => {
    const { t, press, start, game } = fisherOf(context);
    await start();
    const fish: Fish = { species: 'blueWhale', variant: 'plain', kg: 44 };
    game.fishing.dispatch({ type: 'land', landing: { fish, power: 1, flawless: true } });
    await press(t('fishing:card.take'));
    const toast = await screen.findByText(t('fishing:achievements.giantSlayer'), { exact: false });
    await expect(toast).toHaveTextContent(t('fishing:achievements.heavy'));
  },
};

export const PurchasesShareAToast: Story = {
  beforeEach: given(withCoins(1_000_000)),
  play: async (context) => {
    const { t, start, game } = fisherOf(context);
    await start();
    for (const water of ['lakes', 'swamp', 'sea', 'ocean'] as const) {
      game.fishing.dispatch({ type: 'unlockWater', water });
    }
    const toast = await screen.findByText(t('fishing:achievements.thriceNine'), { exact: false });
    await expect(toast).toHaveTextContent(t('fishing:achievements.wanderer'));
  },
};

export const QuestMovedOn: Story = {
  play: async (context) => {
    const { t, press, start, read, game, angler } = fisherOf(context);
    await start();
    const quest = dailyQuests(read(), game.moment.getState().today).find(
      ({ id }) => id === 'species',
    );
    const species = SPECIES_IDS.find((id) => id === quest?.subject) ?? 'perch';
    const fish: Fish = { species, variant: 'gold', kg: 0.2 };
    game.fishing.dispatch({ type: 'land', landing: { fish, power: 1, flawless: true } });
    const figures = new RegExp(`· 1/${quest?.goal}$`);
    await screen.findByRole('dialog');
    await expect(screen.queryByText(figures)).toBeNull();
    await press(t('fishing:card.take'));
    await expect(await screen.findByText(figures)).toHaveTextContent(
      t(`fishing:species.${species}`),
    );

    await userEvent.keyboard('[Space]');
    angler.advance((CASTING.flight + CASTING.longestWait + 1) * SECOND);
    await waitFor(() => expect(screen.queryByText(figures)).toBeNull());
  },
};

export const KeptAndDoubled: Story = {
  beforeEach: given(landed(PIKE)),
  play: async (context) => {
    const { t, press, read } = fisherOf(context);
    await press(t('fishing:card.keep'));
    await press(t('fishing:card.charm', { left: 3 }));
    await expect(screen.getByRole('dialog')).toHaveTextContent('720');
    await expect(read().aquarium.fish).toMatchObject([PIKE]);
  },
};

export const AquariumFull: Story = {
  beforeEach: given(withAquarium, landed(PIKE), doing({ type: 'keepCatch' }), landed(PIKE)),
  play: async (context) => {
    await expect(
      await screen.findByRole('button', { name: fisherOf(context).t('fishing:card.makeRoom') }),
    ).toBeEnabled();
  },
};

export const RoomMadeForTheCatch: Story = {
  beforeEach: given(
    withAquarium,
    withCoins(100_000),
    landed(PIKE),
    doing({ type: 'keepCatch' }),
    landed({ ...PIKE, variant: 'rainbow' }),
  ),
  play: async (context) => {
    const { t, press, read } = fisherOf(context);
    await press(t('fishing:card.makeRoom'));
    await press(t('aquarium:buySlot'));
    await press(t('aquarium:back'));
    await press(t('fishing:card.keep'));
    await expect(read().aquarium.fish.at(-1)).toMatchObject({ variant: 'rainbow' });
    await expect(await screen.findByText(t('fishing:refusals.alreadyKept'))).toBeVisible();
  },
};

export const TakenWithSpace: Story = {
  beforeEach: given(landed(PIKE)),
  play: async (context) => {
    const { read, angler } = fisherOf(context);
    await screen.findByRole('dialog');
    await userEvent.keyboard('[Space]');
    await expect([read().card, angler.store.getState().phase]).toEqual([null, 'idle']);
  },
};

const ads = {
  showInterstitial: fn(async () => undefined),
  showRewarded: fn(async (onEarned?: () => void) => {
    onEarned?.();
    return true;
  }),
};

export const OnAPortal: Story = {
  parameters: { sandbox: () => createSandbox({ portal: { ...standAlonePortal, ads } }) },
  beforeEach: given(
    landed(PIKE),
    ({ wait }) => wait(2 * MINUTE),
    () => ads.showInterstitial.mockClear(),
  ),
  play: async (context) => {
    const { t, press, read, wait } = fisherOf(context);
    await press(t('fishing:card.ad'));
    await waitFor(() => expect(read()).toMatchObject({ card: { doubled: true }, charmDays: [] }));
    wait(3 * MINUTE);
    await expect(ads.showInterstitial).not.toHaveBeenCalled();
    await press(t('fishing:card.take'));
    await expect(ads.showInterstitial).toHaveBeenCalledOnce();
  },
};
