import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from 'storybook/test';
import warPick from '~icons/game-icons/war-pick';
import miner from '~icons/game-icons/miner';
import { mineCoinPile } from '@/art/items';
import { HowToPlay, Icon, Picture } from '..';
import { onPlaque } from '../stories/backdrops';
import { words } from '../stories/words';

const meta = { title: 'Design system/HowToPlay', decorators: [onPlaque] } satisfies Meta;

export default meta;

type Story = StoryObj;

export const Steps: Story = {
  render: () => (
    <HowToPlay
      steps={[
        { picture: <Icon shape={warPick} />, title: words().dig, text: words().hint },
        {
          picture: <Picture drawing={mineCoinPile} />,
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
