import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from 'storybook/test';
import { Meter, Stack } from '..';
import { onPlaque } from '../stories/backdrops';
import { words } from '../stories/words';

const meta = { title: 'Design system/Meter', decorators: [onPlaque] } satisfies Meta;

export default meta;

type Story = StoryObj;

export const Captioned: Story = {
  render: () => <Meter label={words().mined} value={42} max={50} valueText="42/50" captioned />,
  play: async () => {
    const bar = screen.getByRole('progressbar', { name: words().mined });
    await expect(bar).toHaveAttribute('aria-valuenow', '84');
    await expect(bar).toHaveAttribute('aria-valuetext', '42/50');
  },
};

export const Tones: Story = {
  render: () => (
    <Stack>
      {(['green', 'red', 'gold', 'blue'] as const).map((tone, index) => (
        <Meter key={tone} label={tone} tone={tone} value={index + 1} max={4} />
      ))}
    </Stack>
  ),
};

export const OutOfRange: Story = {
  render: () => (
    <Stack>
      <Meter label={words().mined} value={-3} />
      <Meter label={words().mined} value={0} max={0} />
      <Meter label={words().mined} value={7} max={5} />
    </Stack>
  ),
  play: async () => {
    await expect(
      screen.getAllByRole('progressbar').map((bar) => bar.getAttribute('aria-valuenow')),
    ).toEqual(['0', '0', '100']);
  },
};
