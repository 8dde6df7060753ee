import { range } from '@/core/collections';
import { ITEM_IDS, type ItemId } from '@/core/items';
import type { Refusal, Result } from '@/core/result';
import type { Actions } from '@/core/runtime/model';
import { DAY, HOUR } from '@/core/time/units';
import { countOf } from '@/features/inventory/rules/state';
import { STEP_IDS } from '@/features/tale/content/steps';
import { createSandbox, type Sandbox } from '@/game/sandbox';
import { makeRounds, walkInForest } from './rounds';

/** Morning, midday and evening. */
const VISITS_AT = [0, 5 * HOUR, 11 * HOUR];
const VISITS_BETWEEN_RUNS = 9;
const MOST_DAYS = 30;

const PLAYED = [
  'army',
  'cards',
  'fishing',
  'haste',
  'inventory',
  'mail',
  'mine',
  'pets',
  'tale',
  'town',
  'world',
] as const;

interface Tally {
  actions: number;
  readonly dropsUsed: Set<ItemId>;
}

export interface Kingdom extends Readonly<Tally> {
  /** The finished game. `sandbox.game.save.print()` is its save. */
  readonly sandbox: Sandbox;
  readonly days: number;
  readonly castleDays: number;
  /** The save after each visit. */
  readonly saves: readonly string[];
}

interface PlayOptions {
  /** Closes the game after each visit, and opens it from its save for the next. */
  readonly reloads?: boolean;
  readonly onDay?: (day: number) => void;
}

/** The same game, counting the actions that it accepts and the items that leave the knapsack. */
function watched(sandbox: Sandbox, tally: Tally): Sandbox {
  const { game } = sandbox;
  game.inventory.store.subscribe((now, before) => {
    for (const item of ITEM_IDS)
      if (countOf(now, item) < countOf(before, item)) tally.dropsUsed.add(item);
  });
  const features: Record<(typeof PLAYED)[number], Actions<never, Refusal>> = game;
  const counting = PLAYED.map((name) => {
    const dispatch = (action: never): Result => {
      const result = features[name].dispatch(action);
      if (result.ok) tally.actions++;
      return result;
    };
    return [name, { ...features[name], dispatch }];
  });
  return { ...sandbox, game: { ...game, ...Object.fromEntries(counting) } };
}

/** A new game, played by a player's actions until the tale is told and every drop has been used. */
export function playKingdom(seed: string, options: PlayOptions = {}): Kingdom {
  const { reloads = false, onDay } = options;
  const tally: Tally = { actions: 0, dropsUsed: new Set() };
  const saves: string[] = [];
  let sandbox = watched(createSandbox({ seed }), tally);
  const start = sandbox.clock.now();
  const days = (): number => (sandbox.clock.now() - start) / DAY;
  let castleDays = Infinity;

  const moments = range(MOST_DAYS).flatMap((day) => VISITS_AT.map((hour) => day * DAY + hour));
  for (const [visit, moment] of moments.entries()) {
    const absence = start + moment - sandbox.clock.now();
    if (reloads) sandbox = watched(sandbox.reopen(absence), tally);
    else sandbox.wait(absence);
    if (moment % DAY === 0) onDay?.(Math.floor(days()));

    if (visit % VISITS_BETWEEN_RUNS === 0) walkInForest(sandbox, visit / VISITS_BETWEEN_RUNS);
    makeRounds(sandbox);

    const { save, tale, world } = sandbox.game;
    saves.push(save.print());
    if (world.store.getState().castle.taken > 0) castleDays = Math.min(castleDays, days());
    const isTold = tale.read().claimed.length === STEP_IDS.length;
    if (isTold && tally.dropsUsed.size === ITEM_IDS.length) break;
  }
  return { ...tally, sandbox, days: days(), castleDays, saves };
}
