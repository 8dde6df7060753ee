import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, waitFor } from 'storybook/test';
import { visitOf } from '@/app/stories';
import type { Gift } from '@/game/kingdom/gifts';
import { GiftToast } from './GiftToast';

const meta = {
  title: 'App/Gifts',
  component: GiftToast,
  args: { onTold: fn() },
} satisfies Meta<typeof GiftToast>;

export default meta;

type Story = StoryObj<typeof meta>;
type Translate = ReturnType<typeof visitOf>['texts']['t'];

const telling = (gift: Gift, words: (t: Translate) => string): Story => ({
  args: { gift },
  play: async (context) => {
    const told = words(visitOf(context).texts.t);
    await waitFor(() => expect(screen.getByText(told, { exact: false })).toBeVisible());
    await expect(context.args.onTold).toHaveBeenCalled();
  },
});

export const MineCoins = telling({ type: 'mineCoins', amount: 4 }, (t) =>
  t('gifts:coins', { count: 4 }),
);

export const FromAPet = telling({ type: 'fishingCoins', amount: 21, pet: 'fox' }, (t) =>
  t('gifts:coins', { count: 21 }),
);

export const Food = telling({ type: 'resource', resource: 'food', amount: 6 }, (t) =>
  t('gifts:total', { place: t('gifts:to.town'), total: 260 }),
);

export const Production = telling({ type: 'production', resource: 'metal', amount: 3 }, (t) =>
  t('gifts:to.town'),
);

export const Commander = telling({ type: 'commander', hero: 'vasilisa', amount: 15 }, (t) =>
  t('gifts:commander', { name: t('gifts:heroes.vasilisa'), percent: 15 }),
);

export const Upgrades = telling({ type: 'upgrades', amount: 2 }, (t) =>
  t('gifts:upgrades', { count: 2 }),
);

export const Bait = telling({ type: 'bait', amount: 1 }, (t) => t('gifts:bait'));

export const Shortcut = telling({ type: 'shortcut', march: 1, amount: 40_000, pet: 'horse' }, (t) =>
  t('gifts:to.world'),
);
