import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ReactNode } from 'react';
import { expect, screen } from 'storybook/test';
import { mineCoin } from '@/art/items';
import { Button, Picture, useAnnounce, useToast } from '..';
import { onMeadow } from '../stories/backdrops';
import { words } from '../stories/words';

function Herald(): ReactNode {
  const toast = useToast();
  const announce = useAnnounce();
  return (
    <>
      <Button
        onClick={() =>
          toast(words().chestNote, { picture: <Picture drawing={mineCoin} size={28} /> })
        }
      >
        {words().collect}
      </Button>
      <Button onClick={() => announce(words().vein)}>{words().dig}</Button>
    </>
  );
}

const meta = { title: 'Design system/Toasts', decorators: [onMeadow] } satisfies Meta;

export default meta;

type Story = StoryObj;

export const Shown: Story = {
  render: () => <Herald />,
  play: async ({ userEvent }) => {
    await userEvent.dblClick(screen.getByRole('button', { name: words().collect }));
    await expect(
      screen.getByText(words().chestNote).closest('[aria-live]')?.childElementCount,
    ).toBe(1);
  },
};

export const Announced: Story = {
  render: () => <Herald />,
  play: async ({ userEvent }) => {
    await userEvent.click(screen.getByRole('button', { name: words().dig }));
    await expect(screen.getByText(words().vein).closest('[aria-live]')).toHaveAttribute(
      'aria-live',
      'polite',
    );
  },
};
