import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, within } from 'storybook/test';
import { given, visitOf } from '@/app/stories';
import { recordOf } from '@/core/collections';
import { type Bundle, ITEM_IDS } from '@/core/items';
import { itemsIn } from '@/ui/items';
import { InventoryPopup } from './InventoryPopup';
import { chestSound } from './sounds';

const meta = {
  title: 'Inventory/Popup',
  component: InventoryPopup,
  args: { onGo: fn(), onClose: fn() },
} satisfies Meta<typeof InventoryPopup>;

export default meta;

type Story = StoryObj<typeof meta>;

const holding = (items: Bundle): ReturnType<typeof given> =>
  given(({ game }) => game.inventory.dispatch({ type: 'add', items }));

const details = (): HTMLElement => screen.getByRole('tabpanel');

const action = (): HTMLElement => within(details()).getByRole('button');

export const Empty: Story = {
  play: async (context) => {
    await expect(screen.getByRole('dialog')).toHaveTextContent(
      visitOf(context).texts.t('inventory:empty'),
    );
  },
};

export const Everything: Story = {
  beforeEach: holding({ ...recordOf(ITEM_IDS, (item) => item.length), gold: 123_456, gems: 48 }),
  play: async (context) => {
    const { texts } = visitOf(context);
    await expect(details()).toHaveTextContent(texts.t('inventory:about.greatChest'));
    await expect(screen.getAllByRole('tab')).toHaveLength(ITEM_IDS.length);
  },
};

export const Tool: Story = {
  beforeEach: holding({ gold: 120, shovel: 2, tnt: 1 }),
  play: async (context) => {
    const { texts } = visitOf(context);
    await context.userEvent.click(
      screen.getByRole('tab', { name: texts.t('items:shovel.amount', { count: 2 }) }),
    );
    await expect(details()).toHaveTextContent(texts.t('inventory:about.shovel'));
    await context.userEvent.click(action());
    await expect(context.args.onGo).toHaveBeenCalledWith('mine');
    await expect(context.args.onClose).toHaveBeenCalledOnce();
  },
};

export const PizzaFeedsTheTown: Story = {
  beforeEach: holding({ pizza: 3 }),
  play: async (context) => {
    const { game, texts } = visitOf(context);
    const before = game.town.amount('food');
    await context.userEvent.click(screen.getByText(texts.t('inventory:send.one')));
    await expect(game.town.amount('food') - before).toBe(40);
    await context.userEvent.click(screen.getByText(texts.t('inventory:send.pizza')));
    await expect(game.town.amount('food') - before).toBe(120);
  },
};

export const Safe: Story = {
  beforeEach: holding({ safeGems: 10, safeGold: 400 }),
  play: async (context) => {
    const { texts } = visitOf(context);
    await expect(details()).toHaveTextContent(texts.t('items:gems.amount', { count: 10 }));
    await expect(details()).toHaveTextContent(texts.t('items:gems.amount', { count: 13 }));
  },
};

export const KeyLeadsToALockedChest: Story = {
  beforeEach: holding({ key: 1, greatChest: 1 }),
  play: async (context) => {
    const { game, texts } = visitOf(context);
    await context.userEvent.click(action());
    await expect(action()).toHaveAccessibleDescription(texts.t('items:key.missing', { count: 2 }));
    await context.userEvent.click(action());
    await expect(game.inventory.count('greatChest')).toBe(1);
  },
};

export const ChestWithItsOdds: Story = {
  beforeEach: holding({ gems: 12, key: 2, chest: 2 }),
  play: async (context) => {
    const name = visitOf(context).texts.t('items:gems.name');
    const gems = within(details()).getByRole('img', { name }).closest('li');
    await expect(gems).toHaveTextContent(/^26\s?% 2–6$/);
  },
};

export const ChestOpened: Story = {
  beforeEach: holding({ key: 6, greatChest: 2 }),
  play: async (context) => {
    const { game, texts, heard } = visitOf(context);
    await context.userEvent.click(action());
    const { key, greatChest, ...loot } = game.inventory.read().counts;
    await expect({ key, greatChest }).toEqual({ key: 3, greatChest: 1 });
    await expect(heard).toContain(chestSound);
    await expect(screen.getAllByRole('listitem').map((tile) => tile.textContent)).toEqual(
      itemsIn(loot).map(({ item, count }) =>
        expect.stringContaining(texts.t(`items:${item}.amount`, { count })),
      ),
    );
  },
};

export const LastChestOpenedAndTaken: Story = {
  beforeEach: holding({ key: 2, chest: 2 }),
  play: async (context) => {
    const { game, texts } = visitOf(context);
    const press = async (words: string): Promise<void> =>
      context.userEvent.click(
        await screen.findByRole('button', { name: new RegExp(words) }, { timeout: 5000 }),
      );
    await context.userEvent.click(action());
    await press(texts.t('inventory:chest.openAnother'));
    await expect(screen.queryByText(texts.t('inventory:chest.openAnother'))).toBeNull();
    await press(texts.t('inventory:chest.take'));
    await expect(game.inventory.count('chest')).toBe(0);
    await expect(screen.getAllByRole('tab')).toHaveLength(
      itemsIn(game.inventory.read().counts).length,
    );
  },
};
