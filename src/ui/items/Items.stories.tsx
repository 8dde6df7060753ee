import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { visitOf } from '@/app/stories';
import { recordOf } from '@/core/collections';
import { ITEM_IDS } from '@/core/items';
import { onPlaque } from '../stories/backdrops';
import { BundleList } from './BundleList';
import { ItemPicture } from './ItemPicture';

const meta = {
  title: 'Design system/Items',
  component: BundleList,
  args: { items: recordOf(ITEM_IDS, (item) => ITEM_IDS.indexOf(item) + 1) },
  decorators: [onPlaque],
} satisfies Meta<typeof BundleList>;

export default meta;

type Story = StoryObj<typeof meta>;

export const Tiles: Story = {
  play: async ({ canvas }) => {
    await expect(canvas.getAllByRole('listitem')).toHaveLength(ITEM_IDS.length);
  },
};

export const Line: Story = {
  args: { look: 'line', items: { gold: 12_345, key: 2, egg: 0 } },
  play: async (context) => {
    const [gold, keys, ...rest] = context.canvas.getAllByRole('listitem');
    await expect(gold).toHaveTextContent(/12\D345/);
    await expect(keys).toHaveTextContent(
      visitOf(context).texts.t('items:key.amount', { count: 2 }),
    );
    await expect(rest).toEqual([]);
  },
};

export const Pictures: Story = {
  render: () => (
    <>
      {ITEM_IDS.map((item) => (
        <ItemPicture key={item} item={item} size={96} named />
      ))}
    </>
  ),
  play: async ({ canvas }) => {
    const pictures = canvas.getAllByRole('img');
    for (const attribute of ['src', 'alt']) {
      const distinct = new Set(pictures.map((picture) => picture.getAttribute(attribute)));
      await expect(distinct.size).toBe(ITEM_IDS.length);
    }
  },
};
