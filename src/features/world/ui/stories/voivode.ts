import { expect, screen, userEvent, waitFor } from 'storybook/test';
import { type Player, playerOf, type StoryContext } from '@/app/stories';
import type { Sandbox } from '@/game/sandbox';

export const seasoned = ({ game }: Sandbox): void =>
  void game.world.dispatch({ type: 'finishTutorial' });

/** In a browser the places answer only once the map is painted. */
const PAINTING = { timeout: 20_000 };

interface Voivode extends Player {
  /** A place's button for the keyboard. */
  readonly hotspot: (target: string) => Promise<HTMLElement>;
  /** The words of a certain verdict. */
  readonly says: (verdict: 'sureWin' | 'sureLoss') => string;
  readonly focusOn: (target: string) => Promise<void>;
  readonly visit: (target: string) => Promise<void>;
}

export function voivodeOf(context: StoryContext): Voivode {
  const player = playerOf(context);

  async function hotspot(target: string): Promise<HTMLElement> {
    const map = await screen.findByLabelText(player.t('world:map.keys'));
    const button = [...map.querySelectorAll('button')].find(({ id }) => id.endsWith(target));
    if (!button) throw new Error(`${target} is not on the map`);
    return button;
  }

  const focusOn = (target: string): Promise<void> =>
    waitFor(async () => {
      const button = await hotspot(target);
      button.focus();
      await expect(button).toHaveFocus();
    }, PAINTING);

  return {
    ...player,
    hotspot,
    focusOn,
    says: (verdict) => {
      const percent = new Intl.NumberFormat(player.texts.language, { style: 'percent' });
      const chance = percent.format(verdict === 'sureWin' ? 1 : 0).replace(/\s/, ' ');
      return player.t(`world:verdicts.${verdict}`, { chance });
    },
    visit: async (target) => {
      await focusOn(target);
      await userEvent.keyboard('{Enter}');
    },
  };
}
