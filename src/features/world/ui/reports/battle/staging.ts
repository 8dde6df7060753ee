import { range, recordOf } from '@/core/collections';
import type { SideResult } from '@/core/battles';
import { headcount, splitLike, type TroopId, type Troops } from '@/core/troops';

// The rules settle a battle at one stroke. Its rounds only share out the recorded losses.

export type Round = 'muster' | 'volley' | 'charge' | 'melee';

export interface Figure {
  readonly troop: TroopId;
  /** The index of the round in which it falls, if it does. */
  readonly fallsIn: number | undefined;
}

export interface Host {
  /** From the front rank to the rear. */
  readonly figures: readonly Figure[];
  /** How many soldiers stand after each round. */
  readonly standing: readonly number[];
}

interface Staging {
  readonly rounds: readonly Round[];
  readonly ours: Host;
  readonly theirs: Host;
}

type Army = Pick<SideResult, 'troops' | 'losses'>;

const FRONT_TO_REAR = ['infantry', 'cavalry', 'archers', 'siege'] as const;
const MOST_FIGURES = 9;

/** The share of a host's losses that has fallen by the end of a round. */
const TOLL: Readonly<Record<Round, number>> = { muster: 0, volley: 0.2, charge: 0.55, melee: 1 };

export const isShooter = (troop: TroopId): boolean => troop === 'archers' || troop === 'siege';

const canShoot = ({ troops }: Army): boolean => troops.archers + troops.siege > 0;

/** Every type that came has a figure, and the rest are in proportion. */
function figuresOf(troops: Troops, largerHost: number): TroopId[] {
  const men = headcount(troops);
  const wanted = Math.min(men, Math.round(MOST_FIGURES * Math.sqrt(men / largerHost)));
  const first = recordOf(FRONT_TO_REAR, (troop) => Math.min(1, troops[troop]));
  const others = recordOf(FRONT_TO_REAR, (troop) => troops[troop] - first[troop]);
  const more = splitLike(others, Math.max(0, wanted - headcount(first)));
  return FRONT_TO_REAR.flatMap((troop) => range(first[troop] + more[troop]).map(() => troop));
}

function hostOf(army: Army, foe: Army, rounds: readonly Round[]): Host {
  const [men, dead] = [headcount(army.troops), headcount(army.losses)];
  const troops = figuresOf(army.troops, Math.max(1, men, headcount(foe.troops)));
  const tolls = rounds.map((round) => (round === 'volley' && !canShoot(foe) ? 0 : TOLL[round]));
  const mayFall = dead < men ? troops.length - 1 : troops.length;
  const fallen = Math.min(mayFall, Math.round((troops.length * dead) / Math.max(1, men)));
  return {
    standing: tolls.map((toll) => men - Math.round(dead * toll)),
    figures: troops.map((troop, index) => ({
      troop,
      fallsIn:
        index < fallen ? tolls.findIndex((toll) => index < Math.round(fallen * toll)) : undefined,
    })),
  };
}

export function stageBattle(ours: Army, theirs: Army): Staging {
  const volley: Round[] = canShoot(ours) || canShoot(theirs) ? ['volley'] : [];
  const rounds: Round[] = ['muster', ...volley, 'charge', 'melee'];
  return { rounds, ours: hostOf(ours, theirs, rounds), theirs: hostOf(theirs, ours, rounds) };
}
