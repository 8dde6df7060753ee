import { createStore } from 'zustand/vanilla';
import type { Events, OfType, Typed } from '@/core/events';
import { mapResources, type Resources } from '@/core/resources';
import type { Runtime } from '@/core/runtime/runtime';
import type { ReadonlyStore } from '@/core/store';
import { HOUR, MINUTE } from '@/core/time/units';
import type { TownState } from '@/features/town/rules/state';
import { amountOf } from '@/features/town/rules/stock';
import { townAt } from '@/features/town/rules/time';
import type { Features } from './features';

const SHORTEST_ABSENCE = 10 * MINUTE;
/** A shorter absence is told of only if it brought more than the town's steady production. */
const WORTH_TELLING_ANYWAY = HOUR;

export type News =
  | 'built'
  | 'trained'
  | 'hunger'
  | 'letters'
  | 'dug'
  | 'arenas'
  | 'seasons'
  | 'won'
  | 'lost'
  | 'returned'
  | 'repelled'
  | 'plundered';

export interface Absence {
  readonly duration: number;
  /** What the town's stores have grown by. */
  readonly gains: Resources;
  readonly news: Readonly<Partial<Record<News, number>>>;
}

/** It is not saved: whatever needs the player stays in its own feature until it is seen there. */
export interface AbsenceLog {
  readonly store: ReadonlyStore<Absence | undefined>;
  readonly dismiss: () => void;
}

interface Look {
  readonly at: number;
  readonly town: TownState;
  readonly letters: number;
}

export const isWorthTelling = (absence: Absence | undefined): absence is Absence =>
  absence !== undefined &&
  (absence.duration >= WORTH_TELLING_ANYWAY || Object.keys(absence.news).length > 0);

/** Sums up each long jump of the game's time. `leftAt` is when the save was last open, or 0. */
export function logAbsences(
  features: Features,
  moment: Runtime['moment'],
  leftAt: number,
): AbsenceLog {
  const { town, army, mine, world, mail } = features;
  const store = createStore<Absence | undefined>(() => undefined);
  const look = (at: number): Look => ({
    at,
    town: town.store.getState(),
    letters: mail.read().nextId,
  });
  let last = look(leftAt || moment.getState().now);
  let returnedAt = -Infinity;

  function add(news: News, count: number): void {
    const absence = store.getState();
    if (!absence || count <= 0) return;
    store.setState(
      { ...absence, news: { ...absence.news, [news]: (absence.news[news] ?? 0) + count } },
      true,
    );
  }

  moment.subscribe(({ now }) => {
    const before = last;
    last = look(now);
    if (now - before.at < SHORTEST_ABSENCE) return;

    const open = store.getState();
    const earlier = isWorthTelling(open) ? open : { duration: 0, gains: {}, news: {} };
    const left = townAt(before.town, Math.max(before.at, before.town.since));
    const gains = mapResources(earlier.gains, (gained, resource) =>
      Math.max(0, gained + town.amount(resource) - amountOf(left, resource)),
    );
    returnedAt = now;
    store.setState(
      { duration: earlier.duration + now - before.at, gains, news: earlier.news },
      true,
    );
    add('letters', last.letters - before.letters);
  });

  // Events are announced just after the moment has moved, so the absence is open by then.
  const note = <Event extends Typed, Type extends Event['type']>(
    { events }: { readonly events: Events<Event> },
    type: Type,
    newsOf: (event: OfType<Event, Type>) => readonly [News, count?: number],
  ): void =>
    void events.on(type, (event, at) => {
      const [news, count = 1] = newsOf(event);
      if (at <= returnedAt) add(news, count);
    });

  note(town, 'buildingFinished', () => ['built']);
  note(town, 'hungerStarted', () => ['hunger']);
  note(army, 'trained', ({ count }) => ['trained', count]);
  note(mine, 'oreCleared', () => ['dug']);
  note(mine, 'arenaCompleted', () => ['arenas']);
  note(mine, 'seasonEnded', () => ['seasons']);
  note(world, 'battleResolved', ({ victory }) => [victory ? 'won' : 'lost']);
  note(world, 'marchReturned', () => ['returned']);
  note(world, 'raidResolved', ({ repelled }) => [repelled ? 'repelled' : 'plundered']);

  return { store, dismiss: () => store.setState(undefined, true) };
}
