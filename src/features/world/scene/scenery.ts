import { minBy, range } from '@/core/collections';
import { contains, distance, type Point, type Size } from '@/core/geometry';
import { memoise } from '@/core/memo';
import { seededRandom } from '@/core/random';
import { type LandSprite, PATCH_RADIUS } from '../art/land/landSheet';
import { CELL, LAND, pointOf } from './layout';
import { type Stream, streamOf } from './streams';
import type { WorldMap } from '../rules/map/places';
import { type Patch, type PatchKind, terrainOf } from '../rules/map/terrain';

export interface Stamp extends Point {
  readonly sprite: LandSprite;
  readonly scale: number;
  readonly flip?: boolean;
}

/** All of a map that never changes, in world units. */
export interface Scenery {
  readonly grounds: readonly Stamp[];
  readonly streams: readonly Stream[];
  /** From the back to the front. */
  readonly growth: readonly Stamp[];
}

interface Cover {
  readonly ground: LandSprite;
  readonly sprites: readonly LandSprite[];
  readonly gap: Size;
}

const COVERS: Readonly<Record<Exclude<PatchKind, 'lake'>, Cover>> = {
  firs: { ground: 'forestFloor', sprites: ['firs', 'darkFirs'], gap: { width: 44, height: 26 } },
  birches: {
    ground: 'meadow',
    sprites: ['goldBirches', 'greenBirches'],
    gap: { width: 54, height: 34 },
  },
  hills: {
    ground: 'meadow',
    sprites: ['greenHills', 'greenHills', 'dryHills'],
    gap: { width: 72, height: 26 },
  },
  mountains: {
    ground: 'scree',
    sprites: ['greyPeak', 'mauvePeak'],
    gap: { width: 70, height: 40 },
  },
};

/** Each takes over the patch nearest to its spot, in cells from the player's town. */
const MARGINALIA = [
  { sprite: 'compassRose', x: -4, y: 4, leastRadius: 1.1 },
  { sprite: 'whale', x: 6, y: 2, leastRadius: 1.2 },
  { sprite: 'crossroads', x: 1, y: -5, leastRadius: 0.8 },
  { sprite: 'firebird', x: 13, y: 10, leastRadius: 1 },
  { sprite: 'wind', x: -12, y: -16, leastRadius: 1 },
] as const;

const MARGINALIA_ROOM = 110;
const EDGE = 44;
const INLAND = {
  x: EDGE,
  y: 2 * EDGE,
  width: LAND.width - 2 * EDGE,
  height: LAND.height - 2.5 * EDGE,
};

const roomAt = ({ x, y }: Point): number => Math.min(x, y, LAND.width - x, LAND.height - y);

function groundOf(patch: Patch, sprite: LandSprite): Stamp {
  const { x, y } = pointOf(patch);
  const radius = Math.min(roomAt({ x, y }), patch.radius * CELL * (sprite === 'lake' ? 1 : 1.2));
  return { x, y, sprite, scale: radius / PATCH_RADIUS, flip: Math.round(x) % 2 === 0 };
}

function growthOn(patch: Patch, { sprites, gap }: Cover): Stamp[] {
  const random = seededRandom('growth', patch.x, patch.y);
  const middle = pointOf(patch);
  const reach = patch.radius * CELL - gap.width * 0.1;
  const steps = (length: number): number[] => {
    const half = Math.ceil(reach / length);
    return range(2 * half + 1).map((step) => (step - half) * length);
  };
  return steps(gap.height)
    .flatMap((down, row) =>
      steps(gap.width).map((along) => ({
        x: along + ((row % 2) - 0.5) * gap.width * 0.5,
        y: down,
      })),
    )
    .filter(({ x, y }) => Math.hypot(x, y * 1.2) < reach)
    .map(({ x, y }) => ({
      x: middle.x + x + random.between(-7, 7),
      y: middle.y + y + random.between(10, 20),
      sprite: random.pick(sprites),
      scale: random.between(0.85, 1.12),
      flip: random.chance(0.5),
    }))
    .filter((stamp) => contains(INLAND, stamp));
}

function adornments({ home }: WorldMap, patches: readonly Patch[]): Map<Patch, LandSprite> {
  const adorned = new Map<Patch, LandSprite>();
  for (const { sprite, x, y, leastRadius } of MARGINALIA) {
    const free = patches.filter(
      (patch) =>
        patch.radius >= leastRadius &&
        !adorned.has(patch) &&
        roomAt(pointOf(patch)) > MARGINALIA_ROOM,
    );
    const patch = minBy(free, (candidate) => distance(candidate, { x: home.x + x, y: home.y + y }));
    if (patch) adorned.set(patch, sprite);
  }
  return adorned;
}

export const sceneryOf = memoise((map: WorldMap): Scenery => {
  const { rivers, patches } = terrainOf(map);
  const adorned = adornments(map, patches);
  const parts = patches.map((patch): { ground: Stamp; growth: Stamp[] } => {
    const sprite = adorned.get(patch);
    if (sprite) {
      const ground = groundOf(patch, sprite === 'whale' ? 'lake' : 'meadow');
      const scale = Math.min(1.25, patch.radius * 0.8);
      return {
        ground,
        growth: [{ x: ground.x, y: ground.y + (sprite === 'whale' ? 14 : 0), sprite, scale }],
      };
    }
    if (patch.kind === 'lake') return { ground: groundOf(patch, 'lake'), growth: [] };
    return {
      ground: groundOf(patch, COVERS[patch.kind].ground),
      growth: growthOn(patch, COVERS[patch.kind]),
    };
  });
  return {
    grounds: parts
      .map(({ ground }) => ground)
      .toSorted((a, b) => Number(a.sprite === 'lake') - Number(b.sprite === 'lake')),
    streams: rivers.map(streamOf),
    growth: parts.flatMap(({ growth }) => growth).toSorted((a, b) => a.y - b.y),
  };
});
