import type { Meta, StoryObj } from '@storybook/react-vite';
import { type ReactNode, useState } from 'react';
import { expect, fn, screen, waitFor } from 'storybook/test';
import miner from '~icons/game-icons/miner';
import { fullMotion, given, visitOf } from '@/app/stories';
import { mineCoin } from '@/art/items';
import { Button, Counter, Hud, Icon, Picture, sounds, useFlight } from '..';
import { onMeadow } from '../stories/backdrops';
import { words } from '../stories/words';

function Purse(): ReactNode {
  const [coins, setCoins] = useState(0);
  const fly = useFlight();
  return (
    <Hud
      topEnd={
        <Counter
          label={words().coins}
          picture={<Picture drawing={mineCoin} />}
          value={coins}
          flightTarget="coins"
        />
      }
      centre={
        <Button
          variant="gold"
          onClick={({ currentTarget }) => {
            setCoins(coins + 5);
            fly({ from: currentTarget, to: 'coins', picture: mineCoin, count: 5 });
          }}
        >
          {words().collect}
        </Button>
      }
    />
  );
}

const meta = {
  title: 'Design system/Counter',
  decorators: [onMeadow],
  args: { onClick: fn() },
} satisfies Meta;

export default meta;

type Story = StoryObj<{ readonly onClick: () => void }>;

export const Plain: Story = {
  render: () => (
    <Counter label={words().coins} picture={<Picture drawing={mineCoin} />} value={1240} />
  ),
};

export const Large: Story = {
  render: () => (
    <Counter label={words().coins} picture={<Picture drawing={mineCoin} />} value={1_299_999} />
  ),
  play: async () => {
    await expect(screen.getByText(/^1[.,]29\s?(M|млн)$/)).toBeVisible();
  },
};

export const AsButton: Story = {
  render: ({ onClick }) => (
    <Counter
      label={words().workers}
      picture={<Icon shape={miner} />}
      value={2}
      max={3}
      onClick={onClick}
    />
  ),
  play: async ({ args, userEvent }) => {
    await userEvent.click(
      screen.getByRole('button', { name: new RegExp(`${words().workers}: ?2/3`) }),
    );
    await expect(args.onClick).toHaveBeenCalledOnce();
  },
};

export const RewardInFlight: Story = {
  beforeEach: given(fullMotion),
  render: () => <Purse />,
  play: async (context) => {
    const flyers = (): Element[] => [...document.querySelectorAll('body > img')];
    await context.userEvent.click(screen.getByRole('button'));
    await expect(screen.getByText('5')).toBeVisible();
    await expect(flyers()).toHaveLength(5);
    for (const flyer of flyers()) flyer.getAnimations().forEach((animation) => animation.finish());
    await waitFor(() => expect(flyers()).toHaveLength(0));
    await expect(visitOf(context).heard).toEqual([sounds.press, sounds.coin]);
  },
};
