import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import warPick from '~icons/game-icons/war-pick';
import cog from '~icons/game-icons/cog';
import envelope from '~icons/game-icons/envelope';
import { Icon, RoundButton } from '..';
import { onMeadow } from '../stories/backdrops';
import { words } from '../stories/words';

const meta = {
  title: 'Design system/RoundButton',
  decorators: [onMeadow],
  args: { onClick: fn() },
} satisfies Meta;

export default meta;

type Story = StoryObj<{ readonly onClick: () => void }>;

export const Plain: Story = {
  render: ({ onClick }) => (
    <RoundButton label={words().settings} icon={<Icon shape={cog} />} onClick={onClick} />
  ),
  play: async ({ args, userEvent }) => {
    await userEvent.click(screen.getByRole('button', { name: words().settings }));
    await expect(args.onClick).toHaveBeenCalledOnce();
  },
};

export const WithTooltip: Story = {
  render: Plain.render,
  play: async ({ userEvent }) => {
    await userEvent.tab();
    await expect(await screen.findByRole('tooltip')).toHaveTextContent(words().settings);
  },
};

export const WithCaptionAndBadge: Story = {
  render: () => (
    <RoundButton
      label={words().mail}
      icon={<Icon shape={envelope} />}
      size="large"
      tone="red"
      caption="6/37"
      badge={2}
    />
  ),
  play: async () => {
    await expect(screen.getByRole('button')).toHaveAccessibleDescription('6/37 2');
  },
};

export const NamedByItsCaption: Story = {
  render: () => (
    <>
      <RoundButton label={words().mail} icon={<Icon shape={envelope} />} caption={words().mail} />
      <RoundButton label={words().pick} icon={<Icon shape={warPick} />} caption="6/37" />
    </>
  ),
  play: async ({ userEvent }) => {
    await userEvent.tab();
    await userEvent.tab();
    await expect(await screen.findByRole('tooltip')).toHaveTextContent(words().pick);
    await userEvent.tab({ shift: true });
    await expect(screen.queryByRole('tooltip')).toBeNull();
  },
};

export const Pressed: Story = {
  render: () => <RoundButton label={words().pick} icon={<Icon shape={warPick} />} pressed />,
};

export const Refused: Story = {
  render: ({ onClick }) => (
    <RoundButton
      label={words().pick}
      icon={<Icon shape={warPick} />}
      refusal={words().tooPoor}
      onClick={onClick}
    />
  ),
  play: async ({ args, userEvent }) => {
    await userEvent.click(screen.getByRole('button', { description: words().tooPoor }));
    await expect(screen.getByText(words().tooPoor, { selector: '[aria-live] *' })).toBeVisible();
    await expect(args.onClick).not.toHaveBeenCalled();
  },
};
