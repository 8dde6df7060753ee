import type { Battles } from '@/core/battles';
import type { NotEnoughResources, ResourceId, Resources } from '@/core/resources';
import type { Refusal, Result } from '@/core/result';
import type { Muster, MusterRefusal, Troops } from '@/core/troops';
import type { WorldMap } from './map/places';

interface TownNeeds {
  /** Now, or at a later moment if the player does nothing. */
  readonly isHungry: (at?: number) => boolean;
  readonly wallPercent: (at?: number) => number;
  readonly amount: (resource: ResourceId) => number;
  readonly pay: (price: Resources) => Result<NotEnoughResources>;
  readonly credit: (resources: Resources) => void;
  readonly setBonus: (source: string, perHour: Resources) => void;
}

interface ArmyNeeds {
  readonly roster: () => Readonly<Record<'free' | 'garrison' | 'circle', Troops>>;
  readonly timePerCell: (troops: Troops) => number;
  readonly take: (march: number, soldiers: Muster) => Result<MusterRefusal, Troops>;
  readonly post: (march: number, post: 'march' | 'point') => void;
  readonly bury: (from: number | 'garrison', fallen: Troops) => void;
  readonly bringHome: (march: number, survivors: Muster) => Result<Refusal>;
  readonly setLent: (soldiers: Muster) => Result<MusterRefusal>;
  readonly reset: () => void;
}

export interface WorldNeeds {
  readonly map: WorldMap;
  readonly town: TownNeeds;
  readonly army: ArmyNeeds;
  readonly battles: Battles;
}
