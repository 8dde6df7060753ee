import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import warPick from '~icons/game-icons/war-pick';
import { mineCoin } from '@/art/items';
import { Button, Facts, Icon, Meter, Picture, Sheet } from '..';

const meta = {
  title: 'Design system/Sheet',
  component: Sheet,
  args: {
    title: 'Золотая жила',
    picture: <Picture drawing={mineCoin} size={36} />,
    onClose: fn(),
    children: (
      <>
        <Meter label="Добыто" value={42} max={50} valueText="42/50" captioned />
        <Facts
          rows={[
            { label: 'Уровень', value: 3, next: 4 },
            { label: 'Время', value: '1 ч 05 мин 10 с' },
          ]}
        />
      </>
    ),
    footer: (
      <Button variant="primary" icon={<Icon shape={warPick} />}>
        Копать
      </Button>
    ),
  },
} satisfies Meta<typeof Sheet>;

export default meta;

type Story = StoryObj<typeof meta>;

export const Open: Story = {
  play: async ({ args, userEvent }) => {
    await expect(screen.getByRole('dialog', { name: args.title })).toHaveFocus();
    await userEvent.click(document.body);
    await expect(args.onClose).not.toHaveBeenCalled();
    await userEvent.keyboard('{Escape}');
    await expect(args.onClose).toHaveBeenCalledOnce();
  },
};
