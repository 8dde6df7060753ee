import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ReactNode } from 'react';
import { expect, screen, userEvent } from 'storybook/test';
import { playerOf } from '@/app/stories';
import { CARD_IDS } from '../../content/cards/catalog';
import { ENCHANTMENT_IDS } from '../../content/enchantments';
import { type CardCopy, sampleOf } from '../../rules/copies';
import { CardGrid } from '../card/CardGrid';
import { elementAt } from './table';

function Gallery({ cards }: { readonly cards: readonly CardCopy[] }): ReactNode {
  return (
    <div style={{ height: '100%', overflow: 'auto' }}>
      <CardGrid label="Gallery" cards={cards} />
    </div>
  );
}

export default { title: 'Cards/Gallery', component: Gallery } satisfies Meta<typeof Gallery>;

type Story = StoryObj<typeof Gallery>;

async function expectEveryCardToDiffer(): Promise<void> {
  const texts = [...elementAt('[aria-label=Gallery]').children].map((card) => card.textContent);
  await expect(new Set(texts).size).toBe(CARD_IDS.length);
}

export const AllCards: Story = {
  args: { cards: CARD_IDS.map((id) => sampleOf(id)) },
  play: expectEveryCardToDiffer,
};

export const AllUpgraded: Story = {
  args: { cards: CARD_IDS.map((id) => sampleOf(id, true)) },
  play: expectEveryCardToDiffer,
};

export const Enchanted: Story = {
  args: { cards: ENCHANTMENT_IDS.map((enchantment) => ({ ...sampleOf('riposte'), enchantment })) },
  play: async (context) => {
    await userEvent.click(elementAt('li button'));
    await expect(screen.getByRole('dialog')).toHaveTextContent(
      playerOf(context).t('lore:terms.parry.about'),
    );
  },
};
