import { screen, userEvent } from 'storybook/test';
import { visitOf } from '@/app/stories';
import type { Fishing } from '../../store';

type Visit = ReturnType<typeof visitOf>;

interface Player extends Visit, Pick<Fishing, 'angler' | 'read'> {
  readonly t: Visit['texts']['t'];
  readonly press: (name: string | RegExp) => Promise<void>;
  /** Leaves the menu that greets the player. */
  readonly start: () => Promise<void>;
}

export function playerOf(context: Parameters<typeof visitOf>[0]): Player {
  const visit = visitOf(context);
  const { t } = visit.texts;
  const { angler, read } = visit.game.fishing;
  const press = async (name: string | RegExp): Promise<void> =>
    userEvent.click(await screen.findByRole('button', { name }));
  return { ...visit, t, angler, read, press, start: () => press(t('fishing:menu.start')) };
}
