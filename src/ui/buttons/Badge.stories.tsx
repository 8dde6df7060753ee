import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from 'storybook/test';
import { Badge, Glyph } from '..';
import { onMeadow } from '../stories/backdrops';

const meta = { title: 'Design system/Badge', decorators: [onMeadow] } satisfies Meta;

export default meta;

type Story = StoryObj;

export const Tones: Story = {
  render: () => (
    <>
      <Badge>!</Badge>
      <Badge tone="red">{2}</Badge>
      <Badge tone="fir">
        <Glyph name="check" />
      </Badge>
    </>
  ),
};

export const Many: Story = {
  render: () => <Badge>{140}</Badge>,
  play: async () => {
    await expect(screen.getByText('99+')).toBeVisible();
  },
};

export const Zero: Story = {
  render: () => <Badge>{0}</Badge>,
  play: async () => {
    await expect(screen.queryByText('0')).toBeNull();
  },
};
