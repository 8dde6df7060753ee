import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, waitFor } from 'storybook/test';
import { visitOf } from '@/app/stories';
import { HOUR, MINUTE, SECOND } from '@/core/time/units';
import { Countdown } from '..';
import { onPlaque } from '../stories/backdrops';

const meta = { title: 'Design system/Countdown', decorators: [onPlaque] } satisfies Meta;

export default meta;

type Story = StoryObj;

export const Running: Story = {
  render: (_, context) => (
    <Countdown
      until={visitOf(context).game.moment.getState().now + HOUR + 5 * MINUTE + 10 * SECOND}
    />
  ),
  play: async (context) => {
    await expect(screen.getByRole('timer')).toHaveTextContent(/^1 (h|ч) 05 (min|мин) 10 (s|с)$/);
    visitOf(context).wait(HOUR);
    await waitFor(() =>
      expect(screen.getByRole('timer')).toHaveTextContent(/^5 (min|мин) 10 (s|с)$/),
    );
  },
};

export const Short: Story = {
  render: (_, context) => (
    <Countdown short until={visitOf(context).game.moment.getState().now + 90 * MINUTE} />
  ),
  play: async () => {
    await expect(screen.getByRole('timer')).toHaveTextContent(/^1 (h|ч)$/);
  },
};

export const Over: Story = {
  render: () => <Countdown until={-HOUR} />,
  play: async () => {
    await expect(screen.getByRole('timer')).toHaveTextContent(/^0 (s|с)$/);
  },
};
