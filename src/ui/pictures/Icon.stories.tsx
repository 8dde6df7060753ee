import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from 'storybook/test';
import warPick from '~icons/game-icons/war-pick';
import chest from '~icons/game-icons/chest';
import wolfHead from '~icons/game-icons/wolf-head';
import { Glyph, Icon, Row } from '..';
import { onPlaque } from '../stories/backdrops';
import { words } from '../stories/words';

const meta = { title: 'Design system/Icon', decorators: [onPlaque] } satisfies Meta;

export default meta;

type Story = StoryObj;

export const Emblems: Story = {
  render: () => (
    <Row>
      <Icon shape={warPick} label={words().pick} />
      <Icon shape={chest} />
      <Icon shape={wolfHead} />
    </Row>
  ),
  play: async () => {
    await expect(screen.getByRole('img', { name: words().pick }).firstChild).toHaveAttribute(
      'd',
      expect.stringMatching(/^m[\d.]+/i),
    );
  },
};

export const Glyphs: Story = {
  render: () => (
    <Row>
      {(['close', 'arrow', 'back', 'check', 'plus', 'minus', 'star', 'question'] as const).map(
        (name) => (
          <Glyph key={name} name={name} label={name} />
        ),
      )}
    </Row>
  ),
};
