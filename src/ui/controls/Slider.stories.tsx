import type { Meta, StoryObj } from '@storybook/react-vite';
import { type ReactNode, useState } from 'react';
import { expect, fn, screen } from 'storybook/test';
import { Slider, useFormat } from '..';
import { onPlaque } from '../stories/backdrops';
import { words } from '../stories/words';

function Volume(): ReactNode {
  const [value, setValue] = useState(40);
  const format = useFormat();
  return (
    <Slider
      label={words().volume}
      value={value}
      step={10}
      valueText={format.percent(value / 100)}
      onChange={setValue}
    />
  );
}

const meta = { title: 'Design system/Slider', decorators: [onPlaque] } satisfies Meta;

export default meta;

type Story = StoryObj;

export const Adjustable: Story = {
  render: () => <Volume />,
  play: async ({ userEvent }) => {
    await userEvent.tab();
    await userEvent.keyboard('{ArrowRight}');
    await expect(screen.getByRole('slider', { name: words().volume })).toHaveAttribute(
      'aria-valuenow',
      '50',
    );
  },
};

export const NothingToChoose: Story = {
  render: () => <Slider label={words().workers} value={0} max={0} onChange={fn()} />,
  play: async () => {
    await expect(screen.getByRole('slider')).toHaveAttribute('data-disabled');
  },
};
