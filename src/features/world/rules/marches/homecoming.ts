import { current } from 'immer';
import { fileReport } from '../reports';
import type { March, WorldState } from '../state';
import type { WorldTurn } from '../turn';

export function disband(world: WorldState, march: March): void {
  world.marches = current(world.marches).filter(({ id }) => id !== march.id);
}

export function comeHome(world: WorldState, march: March, { now, emit }: WorldTurn): void {
  const { id, target, sent, survivors, commander, battle, loot, gems, ...rest } = current(march);
  const outcome = rest.outcome ?? 'recalled';
  disband(world, march);
  fileReport(world, {
    kind: 'march',
    id,
    target,
    sent,
    survivors,
    commander,
    battle,
    loot,
    gems,
    outcome,
    at: now,
    isSeen: false,
  });
  const victory = battle?.winner === 'attacker';
  emit({
    type: 'marchReturned',
    id,
    target,
    victory,
    targetEmpty: outcome === 'empty',
    sent,
    survivors,
    loot,
  });
  if (gems > 0) emit({ type: 'gemsBrought', gems });
}
