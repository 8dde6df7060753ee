import type { Bundle } from '@/core/items';
import { SAVE_KEY } from '@/core/save/saveFile';
import { createSandbox, type Sandbox } from '@/game/sandbox';
import { enterMine, seasonOf } from '@/game/scenarios/mine';
import type { PlayerAction } from '../rules/actions';
import type { Arena, MineState, Season } from '../rules/state';
import type { WhyNot } from '../store';

// Real games on arenas of a few cells, for tests and stories.

type Standing = readonly [x: number, y: number, level?: number];

/** Opens the game again from its save, changed so. */
export function edited(
  sandbox: Sandbox,
  change: (saved: MineState & { season: Season }) => void,
): Sandbox {
  const save = JSON.parse(sandbox.game.save.print());
  change(save.sections.mine.data);
  sandbox.storage.write(SAVE_KEY, JSON.stringify(save));
  return sandbox.reopen();
}

/** A game whose save holds this arena, with workers on these cells. */
export function mineOf(rows: readonly string[], ...workers: Standing[]): Sandbox {
  const sandbox = createSandbox();
  enterMine(sandbox);
  return edited(sandbox, ({ season }) => {
    season.arena.ground.map.text = rows.join('\n');
    season.workers = workers.map(([x, y, level = 1]) => ({ level, cell: { x, y } }));
  });
}

export const stateOf = ({ game }: Sandbox): MineState => game.mine.store.getState();

export const arenaOf = (sandbox: Sandbox): Arena => seasonOf(sandbox).arena;

export const whyNot = ({ game }: Sandbox, action: PlayerAction): WhyNot | undefined =>
  game.mine.whyNot(action);

export const dig = (object: string): PlayerAction => ({ type: 'dig', object });

export function give({ game }: Sandbox, items: Bundle): void {
  game.inventory.dispatch({ type: 'add', items });
}

/** A list that fills with the types of the events from now on. */
export function transcriptOf({ game }: Sandbox): string[] {
  const types: string[] = [];
  game.mine.events.onAny(({ type }) => types.push(type));
  return types;
}
