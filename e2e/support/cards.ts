import { createSandbox } from '../../src/game/sandbox';
import { play } from '../../src/game/scenarios/cards';

export const button = (page, name) => page.getByRole('button', { name });

/** A new game whose fights are shown with no waiting. */
export function atOnce() {
  const sandbox = createSandbox();
  play(sandbox, { type: 'setPlaybackSpeed', speed: 'instant' });
  return sandbox;
}
