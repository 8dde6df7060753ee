import { overlaps } from '../../src/core/geometry';
import { createSandbox } from '../../src/game/sandbox';
import { play } from '../../src/game/scenarios/cards';
import { savedSection } from './save';

export const button = (page, name) => page.getByRole('button', { name });

/** A new game whose fights are shown with no waiting. */
export function atOnce() {
  const sandbox = createSandbox();
  play(sandbox, { type: 'setPlaybackSpeed', speed: 'instant' });
  return sandbox;
}

export const savedRun = async (page) => (await savedSection(page, 'cards')).run;
export const slotAt = (page, slot) => page.locator(`[data-slot="${slot}"]`);
export const enemyAt = (page, who) => page.locator(`[data-enemy="${who}"]`);

/** Where each match is. There has to be one, or a check of them would pass for nothing. */
export async function boxesOf(locator) {
  const boxes = await locator.evaluateAll((parts) =>
    parts.map((part) => part.getBoundingClientRect().toJSON()),
  );
  if (boxes.length === 0) throw new Error(`Nothing matches ${locator}`);
  return boxes;
}

export const collisions = (boxes, others) =>
  boxes.filter((box) => others.some((other) => overlaps(box, other)));
