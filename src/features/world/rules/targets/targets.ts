import { type Place, placesOf } from '../map/places';
import type { WorldState } from '../state';
import type { Setting } from '../turn';
import { pointAt, siteIdOf } from './points';
import { campAt, castleAt, neighbourAt } from './strongholds';
import type { Target } from './target';

function targetIn(world: WorldState, place: Place, setting: Setting): Target | undefined {
  switch (place.kind) {
    case 'home':
      return undefined;
    case 'camp':
      return campAt(world, place, setting.now);
    case 'town':
      return neighbourAt(world, place, setting.now);
    case 'castle':
      return castleAt(world, place, setting.now);
    case 'point':
    case 'rift':
      return pointAt(world, place, setting);
  }
}

export const targetsOf = (world: WorldState, setting: Setting): Target[] =>
  placesOf(setting.map).flatMap((place) => targetIn(world, place, setting) ?? []);

export function findTarget(world: WorldState, id: string, setting: Setting): Target | undefined {
  const placeId = siteIdOf(id);
  const place = placesOf(setting.map).find((candidate) => candidate.id === placeId);
  const target = place && targetIn(world, place, setting);
  return target?.id === id ? target : undefined;
}
