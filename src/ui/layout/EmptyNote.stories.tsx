import type { Meta, StoryObj } from '@storybook/react-vite';
import envelope from '~icons/game-icons/envelope';
import { Button, EmptyNote, Icon } from '..';
import { onPlaque } from '../stories/backdrops';
import { words } from '../stories/words';

const meta = { title: 'Design system/EmptyNote', decorators: [onPlaque] } satisfies Meta;

export default meta;

type Story = StoryObj;

export const Plain: Story = { render: () => <EmptyNote>{words().noLetters}</EmptyNote> };

export const WithAction: Story = {
  render: () => (
    <EmptyNote picture={<Icon shape={envelope} />} action={<Button>{words().march}</Button>}>
      {words().noLetters}
    </EmptyNote>
  ),
};
