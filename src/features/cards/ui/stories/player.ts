import type { i18n } from 'i18next';
import { screen, userEvent, within } from 'storybook/test';
import { visitOf } from '@/app/stories';
import type { Sandbox } from '@/game/sandbox';
import { fightOf, play } from '@/game/scenarios/cards';
import { targetsOf } from '../../rules/queries/faces';

interface Player extends ReturnType<typeof visitOf> {
  readonly t: i18n['t'];
  /** Presses the first button whose name starts so, in the topmost popup if there is one. */
  readonly press: (name: string) => Promise<void>;
}

export function playerOf(context: Parameters<typeof visitOf>[0]): Player {
  const visit = visitOf(context);
  return {
    ...visit,
    t: visit.texts.t,
    press: async (name) => {
      const scope =
        [...document.querySelectorAll<HTMLElement>('[role=dialog]')].at(-1) ?? document.body;
      const [button] = await within(scope).findAllByRole('button', {
        name: (found) => found.startsWith(name),
      });
      if (button) await userEvent.click(button);
    },
  };
}

export function elementAt(selector: string): HTMLElement {
  const element = document.querySelector<HTMLElement>(selector);
  if (!element) throw new Error(`Nothing on screen matches ${selector}`);
  return element;
}

export const slotAt = (slot: number): HTMLElement => elementAt(`[data-slot="${slot}"]`);

export const enemyAt = (who: number): HTMLElement => elementAt(`[data-enemy="${who}"]`);

export const shows = (text: string): boolean =>
  screen.queryAllByText((found) => found.includes(text)).length > 0;

/** Waits until the hand holds a card that takes a target, and one that takes none. */
export function waitForBothKinds(sandbox: Sandbox): void {
  while (slotOf(sandbox, 'aimed') < 0 || slotOf(sandbox, 'unaimed') < 0)
    play(sandbox, { type: 'wait' });
}

export function slotOf(sandbox: Sandbox, kind: 'aimed' | 'unaimed'): number {
  const fight = fightOf(sandbox);
  return fight.hand.findIndex(
    (card, slot) => card && targetsOf(fight, slot).length > 0 === (kind === 'aimed'),
  );
}
