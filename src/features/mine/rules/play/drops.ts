import { randomFrom } from '@/core/random';
import { ORES } from '../../content/ores';
import type { CollectedBy, Drop } from '../events';
import { rewardAtLevel } from '../formulas';
import { type Cell, cellsOf, type Ore } from '../map/layout';
import { canCollect, dropAt, dropsOf } from '../queries/drops';
import { addTo, snapshot, type Table, type Verdict } from './table';
import { learn } from './tutorial';

/** Rolls the ore's rewards and lays them on its cells. */
export function dropRewards({ state, season: { arena } }: Table, ore: Ore): Drop[] {
  const { rolls, drops: table } = ORES[ore.kind];
  const random = randomFrom(state.random);
  const drops = cellsOf(ore)
    .slice(0, rolls)
    .map((cell) => ({
      cell,
      ...rewardAtLevel(
        random.weighted(table, ({ weight }) => weight),
        ore.level,
      ),
    }));
  arena.drops.push(...drops);
  for (const { reward, amount } of drops) addTo(arena.haul, reward, amount);
  return drops;
}

/** Coins are counted here. Anything else reaches the inventory through the event. */
export function pickUp(
  { state, season: { arena }, emit }: Table,
  drop: Drop,
  by: CollectedBy,
): void {
  emit({ type: 'dropCollected', drop: snapshot(drop), by });
  if (drop.reward === 'coins') state.coins.earned += drop.amount;
  arena.drops.splice(arena.drops.indexOf(drop), 1);
}

export function collect(table: Table, { cell }: { cell: Cell }): Verdict {
  const drop = dropAt(table.season.arena, cell);
  if (!drop) return { code: 'noDrop' };
  if (!canCollect(table.season.arena, drop)) return { code: 'outOfReach' };
  pickUp(table, drop, 'player');
  learn(table, 'collect');
}

export function collectAll(table: Table): Verdict {
  const { arena } = table.season;
  const drops = dropsOf(arena).filter((drop) => canCollect(arena, drop));
  if (drops.length === 0) return { code: 'noDrop' };
  for (const drop of drops) pickUp(table, drop, 'player');
  learn(table, 'collect');
}
