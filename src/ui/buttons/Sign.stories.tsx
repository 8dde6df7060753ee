import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import warPick from '~icons/game-icons/war-pick';
import wolfHead from '~icons/game-icons/wolf-head';
import { Icon, Sign } from '..';
import { onMeadow } from '../stories/backdrops';
import { words } from '../stories/words';

const meta = {
  title: 'Design system/Sign',
  decorators: [onMeadow],
  args: { onClick: fn() },
} satisfies Meta;

export default meta;

type Story = StoryObj<{ readonly onClick: () => void }>;

export const Link: Story = {
  render: () => (
    <Sign
      href="#/mine"
      name={words().mine}
      icon={<Icon shape={warPick} />}
      badge="!"
      badgeLabel={words().news}
    />
  ),
  play: async () => {
    await expect(
      screen.getByRole('link', { name: `${words().mine} ${words().news}` }),
    ).toHaveAttribute('href', '#/mine');
  },
};

export const AsButton: Story = {
  render: ({ onClick }) => (
    <Sign name={words().forest} icon={<Icon shape={wolfHead} />} onClick={onClick} />
  ),
  play: async ({ args, userEvent }) => {
    await userEvent.click(screen.getByRole('button', { name: words().forest }));
    await expect(args.onClick).toHaveBeenCalledOnce();
  },
};
