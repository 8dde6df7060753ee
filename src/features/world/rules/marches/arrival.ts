import { current } from 'immer';
import { headcount, type Troops, troopsOf, withoutTroops } from '@/core/troops';
import { CAMP_BROKEN_FOR } from '../../content/camps';
import { CASTLE } from '../../content/castle';
import { provoke } from '../raids';
import type { March, WorldState } from '../state';
import { castleGarrison, neighbourTroops } from '../targets/garrisons';
import { stillFallen } from '../targets/strongholds';
import type { Target } from '../targets/target';
import { findTarget } from '../targets/targets';
import type { WorldTurn } from '../turn';
import { battlefieldOf } from './battlefield';
import { startGathering } from './gathering';
import { turnBack } from './road';

/** Towns and the castle feel their losses for a while. Bandits and guards fill their ranks at once. */
function wholeGarrison(
  world: WorldState,
  { id, kind }: Target,
  { map }: WorldTurn,
): Troops | undefined {
  if (kind === 'castle') return castleGarrison(world.castle.taken);
  const neighbour = map.neighbours.find((candidate) => candidate.id === id);
  return neighbour && neighbourTroops(neighbour);
}

function conquer(
  world: WorldState,
  march: March,
  mannedShare: number,
  { now, emit }: WorldTurn,
): void {
  const { id } = march;
  const target = current(march.target);
  world.counters.wins++;
  emit({ type: 'battleWon', id, target, mannedShare });
  if (target.kind === 'camp') {
    world.brokenCamps[target.id] = now + CAMP_BROKEN_FOR;
    world.counters.campsBeaten++;
    emit({ type: 'campBeaten', id, target });
  } else if (target.kind === 'town') {
    world.plunderedAt[target.id] = now;
  } else if (target.kind === 'castle') {
    world.castle = {
      taken: world.castle.taken + 1,
      emptyUntil: now + CASTLE.emptyFor,
      isEndingDue: true,
    };
    emit({ type: 'castleTaken', times: world.castle.taken });
  }
}

interface Arrival {
  readonly march: March;
  readonly isHungry: boolean;
}

function giveBattle(
  world: WorldState,
  { march, isHungry }: Arrival,
  target: Target,
  turn: WorldTurn,
): boolean {
  const assault = { target, isHungry, troops: troopsOf(march.sent), commander: march.commander };
  const battle = turn.battles.resolve(battlefieldOf(world, turn.map, assault), march.seed);
  const victory = battle.winner === 'attacker';
  march.battle = battle;
  Object.assign(march.survivors, withoutTroops(march.sent, battle.attacker.losses));
  turn.emit({
    type: 'battleResolved',
    id: march.id,
    target: current(march.target),
    victory,
    battle,
  });

  const whole = wholeGarrison(world, target, turn);
  const losses = headcount(battle.defender.losses);
  // A wound restarts the healing, so a march into an emptied town must not leave one.
  if (whole && losses > 0) {
    const fallen = stillFallen(world, target.id, whole, turn.now) + losses;
    world.wounds[target.id] = { fallen, at: turn.now };
  }
  const mannedShare = whole ? headcount(target.garrison) / headcount(whole) : 1;
  if (victory) conquer(world, march, mannedShare, turn);
  if (target.kind === 'town') provoke(world, march, turn);
  return victory;
}

export function arrive(world: WorldState, arrival: Arrival, turn: WorldTurn): void {
  const { march } = arrival;
  const target = findTarget(world, march.target.id, turn);
  if (target?.standing.kind !== 'open') {
    turnBack(march, 'empty', turn.now);
    return turn.emit({ type: 'foundEmpty', id: march.id, target: current(march.target) });
  }
  const isPoint = target.expiresAt !== undefined;
  const isUnguarded = isPoint && headcount(target.garrison) === 0;
  if (!isUnguarded && !giveBattle(world, arrival, target, turn))
    return turnBack(march, 'lost', turn.now);
  if (isPoint) return startGathering(world, march, target, turn);
  march.loot = { ...target.loot };
  return turnBack(march, 'won', turn.now);
}
