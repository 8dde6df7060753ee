import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from 'storybook/test';
import warPick from '~icons/game-icons/war-pick';
import { Icon, Tabs } from '..';
import { onPlaque } from '../stories/backdrops';
import { words } from '../stories/words';

const meta = { title: 'Design system/Tabs', decorators: [onPlaque] } satisfies Meta;

export default meta;

type Story = StoryObj;

export const Three: Story = {
  render: () => (
    <Tabs
      label={words().shop}
      tabs={[
        {
          id: 'pick',
          label: words().pick,
          icon: <Icon shape={warPick} />,
          content: words().pickNote,
        },
        { id: 'chest', label: words().chest, content: words().chestNote },
        { id: 'mail', label: words().mail, badge: 2, content: words().noLetters },
      ]}
    />
  ),
  play: async ({ userEvent }) => {
    await expect(screen.getByRole('tabpanel')).toHaveTextContent(words().pickNote);
    await userEvent.click(screen.getByRole('tab', { name: words().chest }));
    await expect(screen.getByRole('tabpanel')).toHaveTextContent(words().chestNote);
  },
};
