import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from 'storybook/test';
import { visitOf } from '@/app/stories';
import { Loading } from '..';

const meta = { title: 'Design system/Loading' } satisfies Meta;

export default meta;

type Story = StoryObj;

export const Waiting: Story = {
  render: () => <Loading />,
  play: async (context) => {
    await expect(screen.getByRole('status')).toHaveTextContent(
      visitOf(context).texts.t('ui:loading'),
    );
  },
};
