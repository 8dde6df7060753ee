import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import warPick from '~icons/game-icons/war-pick';
import { mineCoinPile } from '@/art/items';
import { Button, Facts, Icon, Meter, Picture, Sheet } from '..';
import { onMeadow } from '../stories/backdrops';
import { words } from '../stories/words';

const meta = {
  title: 'Design system/Sheet',
  decorators: [onMeadow],
  args: { onClose: fn() },
} satisfies Meta;

export default meta;

type Story = StoryObj<{ readonly onClose: () => void }>;

export const Open: Story = {
  render: ({ onClose }) => (
    <Sheet
      title={words().vein}
      picture={<Picture drawing={mineCoinPile} size={36} />}
      onClose={onClose}
      footer={
        <Button variant="primary" icon={<Icon shape={warPick} />}>
          {words().dig}
        </Button>
      }
    >
      <Meter label={words().mined} value={42} max={50} valueText="42/50" captioned />
      <Facts
        rows={[
          { label: words().level, value: 3, next: 4 },
          { label: words().coins, value: 340 },
        ]}
      />
    </Sheet>
  ),
  play: async ({ args, userEvent }) => {
    await expect(screen.getByRole('dialog', { name: words().vein })).toHaveFocus();
    await userEvent.click(document.body);
    await expect(args.onClose).not.toHaveBeenCalled();
    await userEvent.keyboard('{Escape}');
    await expect(args.onClose).toHaveBeenCalledOnce();
  },
};
