import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from 'storybook/test';
import { given } from '@/app/stories';
import { doing, withAquarium, withCoins } from '@/game/scenarios/fishing';
import { FIRST_SLOTS, SLOT_PRICES } from '../../content/aquarium';
import { fisherOf } from '../stories/fisher';
import { Aquarium } from './Aquarium';

export default {
  title: 'Fishing/Aquarium',
  component: Aquarium,
  args: { onClose: fn() },
  beforeEach: given(withAquarium),
} satisfies Meta<typeof Aquarium>;

type Story = StoryObj<typeof Aquarium>;

/** A fish's button lets pointers through to the canvas, so it is pressed by key. */
async function choose(fish: HTMLElement): Promise<void> {
  fish.focus();
  await userEvent.keyboard('{Enter}');
}

const headOf = ({ canvasElement }: { readonly canvasElement: HTMLElement }): Element | null =>
  canvasElement.querySelector('header:has(h1)');

export const Empty: Story = {
  beforeEach: given(doing({ type: 'reset' })),
  play: async (context) => {
    const { t, press, read } = fisherOf(context);
    await expect(await screen.findByText(t('aquarium:empty'))).toBeInTheDocument();
    await expect(document.activeElement).toHaveTextContent(new RegExp(`^${t('aquarium:title')}$`));
    await press(t('aquarium:buySlot'));
    await expect(read().aquarium.slots).toBe(FIRST_SLOTS);
    await userEvent.keyboard('{Escape}');
    await expect(context.args.onClose).toHaveBeenCalled();
  },
};

export const FishChosen: Story = {
  play: async (context) => {
    const { t, find } = fisherOf(context);
    const tuna = await find(t('fishing:species.tuna'));
    await expect(headOf(context)?.compareDocumentPosition(tuna)).toBe(
      Node.DOCUMENT_POSITION_FOLLOWING,
    );
    await choose(tuna);
    await expect(screen.getByRole('dialog')).toHaveTextContent(t('fishing:kg', { kg: 60 }));
    await expect(screen.getByRole('dialog')).toHaveTextContent(t('fishing:rarities.epic'));
  },
};

export const Releasing: Story = {
  play: async (context) => {
    const { t, find, press, read } = fisherOf(context);
    const { coins } = read();
    await choose(await find(t('fishing:species.shark')));
    await press(t('aquarium:release'));
    await press(t('aquarium:release'), {
      inside: screen.getByRole('dialog', { name: t('aquarium:release') }),
    });
    await expect(read().aquarium.fish.map(({ species }) => species)).toEqual([
      'sturgeon',
      'crayfish',
      'violetlure',
      'tuna',
    ]);
    await expect(read().coins).toBe(coins);
    await expect(document.activeElement).toBe(headOf(context));
    await expect(screen.getByText('4/6').closest('[aria-live]')).toBeInTheDocument();
  },
};

export const BuyingTheLastSlot: Story = {
  beforeEach: given(
    withCoins(200_000),
    doing(...SLOT_PRICES.slice(1).map(() => ({ type: 'buySlot' as const }))),
    withAquarium,
  ),
  play: async (context) => {
    const { t, press, read } = fisherOf(context);
    await press(t('aquarium:buySlot'));
    await expect(read().aquarium.slots).toBe(12);
    await expect(screen.queryByText(t('aquarium:buySlot'))).toBeNull();
    await expect(document.activeElement).toBe(headOf(context));
  },
};
