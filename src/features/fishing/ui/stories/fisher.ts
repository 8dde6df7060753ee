import { screen } from 'storybook/test';
import { type Player, playerOf, type StoryContext } from '@/app/stories';
import type { Fishing } from '../../store';

interface Fisher extends Player, Pick<Fishing, 'angler' | 'read'> {
  /** Leaves the menu that greets the player. */
  readonly start: () => Promise<void>;
  /** One of the shop's cards. */
  readonly card: (name: string) => Promise<HTMLElement>;
}

export function fisherOf(context: StoryContext): Fisher {
  const player = playerOf(context);
  const { angler, read } = player.game.fishing;
  return {
    ...player,
    angler,
    read,
    start: () => player.press(player.t('fishing:menu.start')),
    card: (name) => screen.findByRole('listitem', { name }),
  };
}
