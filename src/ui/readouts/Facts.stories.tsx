import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from 'storybook/test';
import { visitOf } from '@/app/stories';
import { mineCoin } from '@/art/items';
import { Facts, Picture } from '..';
import { onPlaque } from '../stories/backdrops';
import { words } from '../stories/words';

const meta = { title: 'Design system/Facts', decorators: [onPlaque] } satisfies Meta;

export default meta;

type Story = StoryObj;

export const Plain: Story = {
  render: () => (
    <Facts
      rows={[
        { label: words().level, value: 3 },
        { label: words().coins, icon: <Picture drawing={mineCoin} size={22} />, value: 340 },
      ]}
    />
  ),
};

export const BeforeAnUpgrade: Story = {
  render: () => (
    <Facts
      rows={[
        { label: words().level, value: 3, next: 4 },
        { label: words().mined, value: 120, next: 165 },
      ]}
    />
  ),
  play: async (context) => {
    await expect(
      screen.getAllByRole('img', { name: visitOf(context).texts.t('ui:becomes') }),
    ).toHaveLength(2);
  },
};
