import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { visitOf } from '@/app/stories';
import { mineCoinPile } from '@/art/items';
import { Hint, Picture } from '..';
import { onMeadow } from '../stories/backdrops';
import { words } from '../stories/words';

const meta = {
  title: 'Design system/Hint',
  decorators: [onMeadow],
  args: { onSkip: fn() },
} satisfies Meta;

export default meta;

type Story = StoryObj<{ readonly onSkip: () => void }>;

export const Plain: Story = {
  render: () => <Hint points="up">{words().hint}</Hint>,
  play: async () => {
    await expect(await screen.findByText(words().hint)).toHaveAttribute('aria-live', 'polite');
  },
};

export const Skippable: Story = {
  render: ({ onSkip }) => (
    <Hint points="down" picture={<Picture drawing={mineCoinPile} />} onSkip={onSkip}>
      {words().hint}
    </Hint>
  ),
  play: async (context) => {
    await context.userEvent.click(
      screen.getByRole('button', { name: visitOf(context).texts.t('ui:skip') }),
    );
    await expect(context.args.onSkip).toHaveBeenCalledOnce();
  },
};
