import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from 'storybook/test';
import { mineCoin, mineCoinPile } from '@/art/items';
import { Picture, Row } from '..';
import { onPlaque } from '../stories/backdrops';
import { words } from '../stories/words';

const meta = { title: 'Design system/Picture', decorators: [onPlaque] } satisfies Meta;

export default meta;

type Story = StoryObj;

export const Sizes: Story = {
  render: () => (
    <Row wrap>
      {[20, 32, 64, 128].map((size) => (
        <Picture key={size} drawing={mineCoinPile} size={size} />
      ))}
    </Row>
  ),
  play: async () => {
    await expect(screen.queryByRole('img')).toBeNull();
  },
};

export const Named: Story = {
  render: () => <Picture drawing={mineCoin} label={words().coins} />,
  play: async () => {
    await expect(screen.getByRole('img', { name: words().coins })).toHaveAttribute(
      'src',
      expect.stringMatching(/^data:image\/svg/),
    );
  },
};
