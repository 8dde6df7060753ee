import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ReactNode } from 'react';
import { expect, screen } from 'storybook/test';
import { visitOf } from '@/app/stories';
import { mineCoinPile } from '@/art/items';
import { Picture, plaqueLook, sounds, Tip, useNudge, usePress } from '..';
import { onMeadow } from '../stories/backdrops';
import { words } from '../stories/words';

function Treasure(): ReactNode {
  const nudge = useNudge();
  const press = usePress({
    sound: sounds.reward,
    onClick: ({ currentTarget }) => nudge(currentTarget, 'bump'),
  });
  return (
    <Tip text={words().chestNote}>
      <button type="button" {...plaqueLook('plum')} onClick={press}>
        <Picture drawing={mineCoinPile} size={64} label={words().collect} />
      </button>
    </Tip>
  );
}

const meta = {
  title: 'Design system/Your own button',
  component: Treasure,
  decorators: [onMeadow],
} satisfies Meta;

export default meta;

export const Pressed: StoryObj = {
  play: async (context) => {
    await context.userEvent.click(screen.getByRole('button', { name: words().collect }));
    await expect(visitOf(context).heard).toEqual([sounds.reward]);
  },
};
