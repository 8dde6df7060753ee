import type { Meta, StoryObj } from '@storybook/react-vite';
import { type ReactNode, useState } from 'react';
import { expect, screen } from 'storybook/test';
import { TextField } from '..';
import { onPlaque } from '../stories/backdrops';
import { words } from '../stories/words';

function Name(): ReactNode {
  const [name, setName] = useState('');
  return (
    <TextField
      label={words().name}
      value={name}
      onChange={setName}
      error={name ? undefined : words().nameError}
    />
  );
}

const meta = { title: 'Design system/TextField', decorators: [onPlaque] } satisfies Meta;

export default meta;

type Story = StoryObj;

export const Filled: Story = {
  render: () => <Name />,
  play: async ({ userEvent }) => {
    const field = screen.getByRole('textbox', { name: words().name });
    await userEvent.type(field, 'Sadko');
    await expect(field).toHaveValue('Sadko');
    await expect(screen.queryByRole('alert')).toBeNull();
  },
};

export const Wrong: Story = {
  render: () => <Name />,
  play: async () => {
    await expect(screen.getByRole('textbox')).toHaveAccessibleDescription(words().nameError);
  },
};

export const ManyLines: Story = {
  render: () => <TextField label={words().longTitle} value={words().tale} rows={4} readOnly />,
};
