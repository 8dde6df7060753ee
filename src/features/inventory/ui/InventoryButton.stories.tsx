import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from 'storybook/test';
import { given, visitOf } from '@/app/stories';
import { Hud } from '@/ui';
import { InventoryButton } from './InventoryButton';

const meta = {
  title: 'Inventory/Button',
  component: InventoryButton,
  args: { onGo: () => undefined },
  decorators: (Story) => <Hud topEnd={<Story />} />,
} satisfies Meta<typeof InventoryButton>;

export default meta;

type Story = StoryObj<typeof meta>;

export const TooFewKeys: Story = {
  beforeEach: given(({ game }) =>
    game.inventory.dispatch({ type: 'add', items: { greatChest: 1, key: 2 } }),
  ),
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('button')).not.toHaveAccessibleDescription(/\S/);
  },
};

export const ChestCanBeOpened: Story = {
  beforeEach: given(({ game }) =>
    game.inventory.dispatch({ type: 'add', items: { greatChest: 1, key: 3 } }),
  ),
  play: async (context) => {
    const ready = visitOf(context).texts.t('inventory:readyToOpen');
    await expect(context.canvas.getByRole('button')).toHaveAccessibleDescription(new RegExp(ready));
  },
};

export const Pressed: Story = {
  play: async (context) => {
    const name = visitOf(context).texts.t('inventory:title');
    await context.userEvent.click(context.canvas.getByRole('button', { name }));
    await expect(
      await screen.findByRole('dialog', { name }, { timeout: 20_000 }),
    ).toBeInTheDocument();
  },
};
