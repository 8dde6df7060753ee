import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import chest from '~icons/game-icons/chest';
import { visitOf } from '@/app/stories';
import { mineCoin } from '@/art/items';
import { Button, Icon, Picture, sounds } from '..';
import { onMeadow } from '../stories/backdrops';
import { words } from '../stories/words';

const meta = {
  title: 'Design system/Button',
  decorators: [onMeadow],
  args: { onClick: fn() },
} satisfies Meta;

export default meta;

type Story = StoryObj<{ readonly onClick: () => void }>;

export const Primary: Story = {
  render: ({ onClick }) => (
    <Button variant="primary" onClick={onClick}>
      {words().march}
    </Button>
  ),
  play: async (context) => {
    await context.userEvent.click(screen.getByRole('button', { name: words().march }));
    await expect(context.args.onClick).toHaveBeenCalledOnce();
    await expect(visitOf(context).heard).toEqual([sounds.press]);
  },
};

export const Secondary: Story = { render: () => <Button>{words().retreat}</Button> };

export const Gold: Story = {
  render: () => (
    <Button variant="gold" icon={<Icon shape={chest} />}>
      {words().collect}
    </Button>
  ),
};

export const Sizes: Story = {
  render: () => (
    <>
      {(['small', 'medium', 'large'] as const).map((size) => (
        <Button key={size} variant="primary" size={size}>
          {words().march}
        </Button>
      ))}
      <Button wide>{words().retreat}</Button>
    </>
  ),
};

export const Priced: Story = {
  render: () => (
    <Button
      variant="primary"
      price={
        <>
          <Picture drawing={mineCoin} size={22} />
          340
        </>
      }
    >
      {words().upgrade}
    </Button>
  ),
};

export const Refused: Story = {
  render: ({ onClick }) => (
    <Button
      variant="primary"
      price={
        <>
          <Picture drawing={mineCoin} size={22} />
          340
        </>
      }
      refusal={words().tooPoor}
      onClick={onClick}
    >
      {words().upgrade}
    </Button>
  ),
  play: async (context) => {
    const button = screen.getByRole('button', { description: words().tooPoor });
    await context.userEvent.click(button);
    await expect(button).toHaveAttribute('aria-disabled', 'true');
    await expect(context.args.onClick).not.toHaveBeenCalled();
    await expect(visitOf(context).heard).toEqual([sounds.refuse]);
  },
};
