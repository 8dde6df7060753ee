import { recordOf } from '@/core/collections';
import { hashText } from '@/core/hash';
import { splitLike, TROOP_IDS, type TroopId, type Troops } from '@/core/troops';
import { BANDIT_MIX, BANDIT_MIX_SPREAD } from '../../content/camps';
import { CASTLE } from '../../content/castle';
import { NEIGHBOUR_MIX, NEIGHBOURS } from '../../content/neighbours';
import type { Neighbour } from '../map/places';

// A make-up comes from the target's id alone, so it is the same in every game.

const drawFor = (id: string, troop: TroopId, least: number, most: number): number =>
  least + (hashText(`${id} ${troop}`) % (most - least + 1));

export function banditGarrison(id: string, size: number): Troops {
  const shift = (troop: TroopId): number =>
    drawFor(id, troop, -BANDIT_MIX_SPREAD, BANDIT_MIX_SPREAD);
  const mix = {
    ...BANDIT_MIX,
    infantry: BANDIT_MIX.infantry - shift('archers') - shift('cavalry'),
    archers: BANDIT_MIX.archers + shift('archers'),
    cavalry: BANDIT_MIX.cavalry + shift('cavalry'),
  };
  return splitLike(mix, size);
}

/** That share of the neighbour's whole garrison. */
export function neighbourTroops({ id, level }: Neighbour, percent = 100): Troops {
  const mix = recordOf(TROOP_IDS, (troop) =>
    drawFor(id, troop, NEIGHBOUR_MIX[troop].least, NEIGHBOUR_MIX[troop].most),
  );
  return splitLike(mix, Math.round((NEIGHBOURS[level].garrison * percent) / 100));
}

export function castleGarrison(timesTaken: number): Troops {
  const growth = timesTaken / (timesTaken + CASTLE.returnsToHalfWay);
  return splitLike(CASTLE.mix, Math.round(CASTLE.garrison * (1 + growth)));
}
