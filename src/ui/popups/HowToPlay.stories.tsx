import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import warPick from '~icons/game-icons/war-pick';
import miner from '~icons/game-icons/miner';
import { mineCoinPile } from '@/art/items';
import { HowToPlay, Icon } from '..';
import { words } from '../stories/words';

const meta = { title: 'Design system/HowToPlay' } satisfies Meta;

export default meta;

type Story = StoryObj;

export const Steps: Story = {
  render: () => (
    <HowToPlay
      title={words().dig}
      onClose={fn()}
      steps={[
        { picture: <Icon shape={warPick} />, title: words().dig, text: words().hint },
        {
          picture: mineCoinPile,
          title: words().collect,
          text: words().chestNote,
        },
        { picture: <Icon shape={miner} />, text: words().pickNote },
      ]}
    />
  ),
  play: async () => {
    await expect(screen.getAllByRole('listitem')[1]).toHaveTextContent(`2${words().collect}`);
  },
};
