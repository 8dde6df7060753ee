import type { Meta, StoryObj } from '@storybook/react-vite';
import { type ReactNode, useState } from 'react';
import { expect, screen } from 'storybook/test';
import { Switch } from '..';
import { onPlaque } from '../stories/backdrops';
import { words } from '../stories/words';

function Vibration(): ReactNode {
  const [checked, setChecked] = useState(false);
  return (
    <Switch
      label={words().vibration}
      note={words().vibrationNote}
      checked={checked}
      onChange={setChecked}
    />
  );
}

const meta = { title: 'Design system/Switch', decorators: [onPlaque] } satisfies Meta;

export default meta;

type Story = StoryObj;

export const Off: Story = { render: () => <Vibration /> };

export const SwitchedOn: Story = {
  render: () => <Vibration />,
  play: async ({ userEvent }) => {
    await userEvent.click(screen.getByText(words().vibration));
    await expect(screen.getByRole('switch', { name: words().vibration })).toBeChecked();
  },
};
