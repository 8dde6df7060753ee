import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { visitOf } from '@/app/stories';
import { mineCoin } from '@/art/items';
import { Confirm, Picture } from '..';
import { onMeadow } from '../stories/backdrops';
import { words } from '../stories/words';

const meta = {
  title: 'Design system/Confirm',
  decorators: [onMeadow],
  args: { onConfirm: fn() },
} satisfies Meta;

export default meta;

type Story = StoryObj<{ readonly onConfirm: () => void }>;

export const Asking: Story = {
  render: ({ onConfirm }) => (
    <Confirm title={words().pick} confirmLabel={words().sell} onConfirm={onConfirm} onClose={fn()}>
      {words().question}
    </Confirm>
  ),
  play: async (context) => {
    const { args, userEvent } = context;
    await userEvent.click(
      screen.getByRole('button', { name: visitOf(context).texts.t('ui:cancel') }),
    );
    await expect(args.onConfirm).not.toHaveBeenCalled();
    await userEvent.click(screen.getByRole('button', { name: words().sell }));
    await expect(args.onConfirm).toHaveBeenCalledOnce();
  },
};

export const Refused: Story = {
  render: ({ onConfirm }) => (
    <Confirm
      title={words().pick}
      confirmLabel={words().buy}
      price={
        <>
          <Picture drawing={mineCoin} size={22} />
          340
        </>
      }
      refusal={words().tooPoor}
      onConfirm={onConfirm}
      onClose={fn()}
    >
      {words().pickNote}
    </Confirm>
  ),
};
