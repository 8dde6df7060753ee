import { screen } from 'storybook/test';
import type { Sandbox } from '@/game/sandbox';
import { fightOf, play } from '@/game/scenarios/cards';
import { targetsOf } from '../../rules/queries/faces';

export function elementAt(selector: string): HTMLElement {
  const element = document.querySelector<HTMLElement>(selector);
  if (!element) throw new Error(`Nothing on screen matches ${selector}`);
  return element;
}

export const slotAt = (slot: number): HTMLElement => elementAt(`[data-slot="${slot}"]`);

export const enemyAt = (who: number): HTMLElement => elementAt(`[data-enemy="${who}"]`);

/** What the lesson on show points at. */
export const litParts = (): Element[] =>
  (document.querySelector('[data-lit]')?.getAttribute('data-lit')?.split(' ') ?? []).flatMap(
    (part) => [...document.querySelectorAll(`[data-part="${part}"]`)],
  );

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
