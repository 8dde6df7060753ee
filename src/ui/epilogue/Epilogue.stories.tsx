import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from 'storybook/test';
import { mineCoinPile } from '@/art/items';
import { Picture } from '..';
import { words } from '../stories/words';
import { Epilogue } from './Epilogue';

export default { title: 'Design system/Epilogue' } satisfies Meta;

const picture = <Picture drawing={mineCoinPile} size={320} />;

export const TwoPages: StoryObj<{ onClose: () => void }> = {
  args: { onClose: fn() },
  render: ({ onClose }) => (
    <Epilogue
      title={words().longTitle}
      pages={[words().tale, words().welcome].map((text) => ({ picture, text }))}
      deeds={[{ label: words().mined, value: 120 }]}
      nextLabel={words().dig}
      closeLabel={words().collect}
      onClose={onClose}
    />
  ),
  play: async ({ args }) => {
    await expect(screen.queryByText(words().mined)).toBeNull();
    await userEvent.click(screen.getByRole('button', { name: words().dig }));
    await expect(screen.getByText(words().mined)).toBeInTheDocument();
    await expect(args.onClose).not.toHaveBeenCalled();
    await userEvent.click(screen.getByRole('button', { name: words().collect }));
    await expect(args.onClose).toHaveBeenCalledOnce();
  },
};
