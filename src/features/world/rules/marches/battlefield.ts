import type { Battlefield } from '@/core/battles';
import { joinTroops, type Troops } from '@/core/troops';
import { CIRCLE } from '../../content/neighbours';
import type { WorldMap } from '../map/places';
import type { WorldState } from '../state';
import { neighbourTroops } from '../targets/garrisons';
import type { Target } from '../targets/target';

export interface Assault {
  readonly target: Target;
  readonly troops: Troops;
  readonly commander: string | null | undefined;
  readonly isHungry: boolean;
}

/** The men that the Circle adds to an attack on the castle. */
export const alliedHelp = ({ allies }: WorldState, { neighbours }: WorldMap): Troops =>
  joinTroops(
    ...neighbours
      .filter(({ id }) => allies.includes(id))
      .map((ally) => neighbourTroops(ally, CIRCLE.helpPercent)),
  );

/** Both the forecast and the battle are set up here. */
export const battlefieldOf = (
  world: WorldState,
  map: WorldMap,
  { target, troops, commander, isHungry }: Assault,
): Battlefield => ({
  attacker: {
    troops,
    isHungry,
    allies: target.kind === 'castle' ? alliedHelp(world, map) : undefined,
    commanderPercent: commander ? world.commanders[commander] : undefined,
  },
  defender: { troops: target.garrison },
  wallPercent: target.wallPercent,
});
