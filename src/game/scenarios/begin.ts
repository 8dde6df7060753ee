import type { Events, Typed } from '@/core/events';
import type { Game } from '../createGame';
import { createSandbox, type Sandbox, type Step } from '../sandbox';

interface Begun extends Sandbox, Game {
  readonly sandbox: Sandbox;
  readonly now: () => number;
}

/** A new game played through some scenarios, with all that a test reaches for in one object. */
export function begin(...steps: readonly Step[]): Begun {
  const sandbox = createSandbox();
  for (const step of steps) step(sandbox);
  return { ...sandbox, ...sandbox.game, sandbox, now: () => sandbox.game.moment.getState().now };
}

/** A list that fills with the events from now on. */
export function listenTo<Event extends Typed>(events: Events<Event>): Event[] {
  const heard: Event[] = [];
  events.onAny((event) => heard.push(event));
  return heard;
}
