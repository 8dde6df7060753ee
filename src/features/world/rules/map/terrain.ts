import { range } from '@/core/collections';
import { distance, type Point } from '@/core/geometry';
import { seededRandom } from '@/core/random';
import { MAP_SIZE } from '../../content/map';
import { placesOf, type WorldMap } from './places';
import { type River, traceRiver } from './rivers';
import { pointIn } from './scatter';

export type PatchKind = 'firs' | 'birches' | 'hills' | 'mountains' | 'lake';

/** A round piece of ground that is clear of every place, river and other patch. */
export interface Patch extends Point {
  readonly kind: PatchKind;
  readonly radius: number;
}

/** For the picture alone: marches walk straight across it. */
export interface Terrain {
  readonly rivers: readonly River[];
  /** From the top of the map down, which is the order to draw them in. */
  readonly patches: readonly Patch[];
}

const RIVERS_AT = [0.22, 0.68];
const ROOM = { place: 1.1, river: 0.6 };
const MOUNTAINS_WITHIN = 7;
const WEIGHTS = { firs: 9, birches: 5, hills: 5, lake: 1 };
const LOWLAND_KINDS = ['firs', 'birches', 'hills', 'lake'] as const;

/** Large patches first, then smaller ones in the gaps. */
const SOWINGS = [
  { tries: 250, least: 1.5, most: 2.4 },
  { tries: 350, least: 0.8, most: 1.4 },
];

export function terrainOf(map: WorldMap): Terrain {
  const random = seededRandom(map.seed, 'terrain');
  const places = placesOf(map);
  const rivers = RIVERS_AT.map((share) => traceRiver(share * MAP_SIZE.width, places, random));
  const water = rivers.flat();
  const patches: Patch[] = [];

  const roomAt = (point: Point): number =>
    Math.min(
      ...places.map((place) => distance(place, point) - ROOM.place),
      ...water.map((bend) => distance(bend, point) - ROOM.river),
      ...patches.map((patch) => distance(patch, point) - patch.radius),
    );

  const kindAt = (point: Point): PatchKind =>
    distance(point, map.castle) < MOUNTAINS_WITHIN
      ? 'mountains'
      : random.weighted(LOWLAND_KINDS, (kind) => WEIGHTS[kind]);

  for (const { tries, least, most } of SOWINGS) {
    for (const point of range(tries).map(() => pointIn({ x: 0, y: 0, ...MAP_SIZE }, random))) {
      const radius = Math.min(most, roomAt(point));
      if (radius >= least) patches.push({ ...point, radius, kind: kindAt(point) });
    }
  }
  return { rivers, patches: patches.toSorted((one, other) => one.y - other.y) };
}
