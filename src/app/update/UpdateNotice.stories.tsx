import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, spyOn, userEvent } from 'storybook/test';
import { visitOf } from '../stories';
import { UpdateNotice } from './UpdateNotice';

const meta = {
  title: 'App/Update',
  component: UpdateNotice,
  args: { onReload: fn(), onClose: fn() },
} satisfies Meta<typeof UpdateNotice>;

export default meta;

type Story = StoryObj<typeof meta>;

export const Accepted: Story = {
  play: async (context) => {
    const { texts } = visitOf(context);
    await expect(screen.getByRole('alert')).toHaveTextContent(texts.t('app:update.ready'));
    await userEvent.click(screen.getByRole('button', { name: texts.t('app:update.accept') }));
    await expect(context.args.onReload).toHaveBeenCalledOnce();
  },
};

export const WithdrawnWhenTheSaveFails: Story = {
  play: async (context) => {
    const { texts, storage, wait } = visitOf(context);
    spyOn(storage, 'write').mockImplementation(() => {
      throw new DOMException('The storage is full', 'QuotaExceededError');
    });
    wait(1000);
    await userEvent.click(screen.getByRole('button', { name: texts.t('app:update.accept') }));
    await expect(context.args.onReload).not.toHaveBeenCalled();
    await expect(screen.queryByRole('alert')).toBeNull();
  },
};
