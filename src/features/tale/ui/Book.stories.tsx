import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { playerOf, visitOf } from '@/app/stories';
import { Popup } from '@/ui';
import { Book } from './Book';

export default {
  title: 'Tale/Book',
  component: Book,
  args: { onGo: fn() },
  decorators: (Story, context) => (
    <Popup title={visitOf(context).texts.t('tale:teller')}>
      <Story />
    </Popup>
  ),
} satisfies Meta<typeof Book>;

export const PutAside: StoryObj<typeof Book> = {
  play: async (context) => {
    const { t, press } = playerOf(context);
    await press(t('tale:setAside'));
    await expect(await screen.findByText(t('tale:asideNews'))).toBeInTheDocument();
  },
};
