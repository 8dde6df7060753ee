import { current } from 'immer';
import type { Battlefield } from '@/core/battles';
import { seededRandom } from '@/core/random';
import { mapResources, type Resources } from '@/core/resources';
import { headcount, troopsOf } from '@/core/troops';
import { RAID } from '../content/neighbours';
import type { HomeFront } from './actions';
import { fileReport } from './reports';
import type { March, Raid, WorldState } from './state';
import { neighbourTroops } from './targets/garrisons';
import { markOf } from './targets/target';
import type { WorldTurn } from './turn';

const LARGEST_SEED = 2 ** 32 - 1;

/** An attacked neighbour forgets the gifts, and may answer. Nothing else ever brings a raid. */
export function provoke(world: WorldState, march: March, { map, now, emit }: WorldTurn): void {
  const neighbour = map.neighbours.find(({ id }) => id === march.target.id);
  const goodwill = world.goodwill[march.target.id];
  if (goodwill) goodwill.gifts = 0;
  const random = seededRandom('raid', march.seed);
  if (!neighbour || world.raid || !random.chance(RAID.chance)) return;
  const arrivesAt = now + RAID.warning;
  world.raid = {
    id: world.nextId++,
    from: markOf(neighbour),
    troops: neighbourTroops(neighbour, RAID.forcePercent),
    seed: random.integer(0, LARGEST_SEED),
    announcedAt: now,
    arrivesAt,
  };
  emit({ type: 'raidAnnounced', from: neighbour.id, arrivesAt });
}

export const raidField = (
  { troops }: Raid,
  { defender, wallPercent }: Omit<HomeFront, 'stock'>,
): Battlefield => ({
  attacker: { troops: troopsOf(troops) },
  defender,
  wallPercent,
});

export const plunderOf = (stock: Resources, raiders: number): Resources =>
  mapResources(stock, (amount) =>
    Math.min(Math.floor((amount * RAID.plunderPercent) / 100), raiders * RAID.load),
  );

export function meetRaid(
  world: WorldState,
  home: HomeFront,
  { battles, now, emit }: WorldTurn,
): void {
  if (!world.raid) return;
  const raid = current(world.raid);
  const { id, from } = raid;
  const battle = battles.resolve(raidField(raid, home), raid.seed);
  const repelled = battle.winner === 'defender';
  const raiders = headcount(raid.troops) - headcount(battle.attacker.losses);
  const plunder = repelled ? {} : plunderOf(home.stock, raiders);
  world.raid = null;
  const outcome = repelled ? 'repelled' : 'plundered';
  fileReport(world, { kind: 'raid', id, from, outcome, battle, plunder, at: now, isSeen: false });
  emit({ type: 'raidResolved', id, repelled, fallen: battle.defender.losses, plunder });
}
