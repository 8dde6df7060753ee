import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { Button, Notice } from '..';
import { onMeadow } from '../stories/backdrops';
import { words } from '../stories/words';

const meta = {
  title: 'Design system/Notice',
  decorators: [onMeadow],
  args: { onClose: fn() },
} satisfies Meta;

export default meta;

type Story = StoryObj<{ readonly onClose: () => void }>;

export const Floating: Story = {
  render: () => (
    <Notice floating tone="red" action={<Button size="small">{words().retry}</Button>}>
      {words().unsaved}
    </Notice>
  ),
  play: async () => {
    await expect(screen.getByRole('alert')).toHaveTextContent(words().unsaved);
  },
};

export const Closable: Story = {
  render: ({ onClose }) => <Notice onClose={onClose}>{words().news}</Notice>,
  play: async ({ args, userEvent }) => {
    await userEvent.click(screen.getByRole('button'));
    await expect(args.onClose).toHaveBeenCalledOnce();
  },
};
