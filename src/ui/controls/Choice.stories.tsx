import type { Meta, StoryObj } from '@storybook/react-vite';
import { type ReactNode, useState } from 'react';
import { expect, screen } from 'storybook/test';
import { Choice } from '..';
import { onPlaque } from '../stories/backdrops';
import { words } from '../stories/words';

function Level(): ReactNode {
  const [level, setLevel] = useState(3);
  return (
    <Choice
      label={words().level}
      options={[2, 3, 4].map((value) => ({ value, label: String(value) }))}
      value={level}
      onChange={setLevel}
    />
  );
}

const meta = { title: 'Design system/Choice', decorators: [onPlaque] } satisfies Meta;

export default meta;

type Story = StoryObj;

export const Chosen: Story = {
  render: () => <Level />,
  play: async ({ userEvent }) => {
    await userEvent.click(screen.getByRole('radio', { name: '2' }));
    await expect(screen.getByRole('radio', { checked: true })).toHaveTextContent('2');
  },
};
