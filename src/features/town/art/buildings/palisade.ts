import { range } from '@/core/collections';
import type { Point } from '@/core/geometry';
import { seededRandom } from '@/core/random';
import { stake } from '@/art/buildings/stake';
import { tower, TOWER_HEIGHT } from '@/art/buildings/tower';
import { type Drawing, each, place, standing } from '@/art/kit';
import { mix, palette } from '@/art/palette';
import type { Ring } from '../layout/composition';
import { sized } from '../sized';

const TOWER_SCALE = 0.68;
const STAKE_HEIGHT = 21;
const STAKE_SPACING = 8.6;
/** Where the wall runs toward the viewer its stakes stand further apart, or they would clog. */
const DEPTH_SPACING = 0.6;
const SURVEY_STEPS = 3000;
/** Short stretches hug the curve, so little of each sprite is empty, and each has its own depth. */
const STRETCHES = 16;

export const WATCHTOWER_SPIRE = { x: 0, y: -TOWER_HEIGHT * TOWER_SCALE + 1 };

export const watchtower = sized(TOWER_SCALE, standing(84, TOWER_HEIGHT + 2), tower);

/** Degrees run clockwise from the right-hand end, so 90 is the front. */
export const onRing = ({ x, y, radiusX, radiusY }: Ring, degrees: number): Point => ({
  x: x + radiusX * Math.cos((degrees * Math.PI) / 180),
  y: y + radiusY * Math.sin((degrees * Math.PI) / 180),
});

function stakeSpots(ring: Ring): Point[] {
  const spots = [onRing(ring, 0)];
  for (const step of range(SURVEY_STEPS)) {
    const spot = onRing(ring, (step * 360) / SURVEY_STEPS);
    const last = spots.at(-1) ?? spot;
    if (Math.hypot(spot.x - last.x, (spot.y - last.y) * DEPTH_SPACING) >= STAKE_SPACING)
      spots.push(spot);
  }
  return spots;
}

interface Stretch {
  readonly at: Point;
  readonly drawing: Drawing;
}

function stretchOf(spots: readonly Point[], ring: Ring): Stretch {
  const [across, down] = [spots.map(({ x }) => x), spots.map(({ y }) => y)];
  const [top, bottom] = [Math.min(...down), Math.max(...down)];
  const isFront = top + bottom > 2 * ring.y;
  // The front is sorted by its nearest stake and the back by its farthest, to keep the town inside.
  const at = { x: Math.min(...across), y: isFront ? bottom : top };
  const bounds = {
    x: -5,
    y: top - at.y - STAKE_HEIGHT - 15,
    width: Math.max(...across) - at.x + 10,
    height: bottom - top + STAKE_HEIGHT + 18,
  };
  const drawing = sized(1, bounds, () => {
    const random = seededRandom('palisade', Math.round(at.x));
    return each(
      spots.toSorted((a, b) => a.y - b.y),
      ({ x, y }) => {
        const colour = mix(
          isFront ? palette.wood : palette.darkWood,
          palette.lightWood,
          random.between(0, 0.5),
        );
        return place(
          { x: x - at.x, y: y - at.y },
          stake(STAKE_HEIGHT + random.integer(0, 4), colour),
        );
      },
    );
  });
  return { at, drawing };
}

export function palisade(ring: Ring): Stretch[] {
  const spots = stakeSpots(ring);
  const cut = (index: number): number => Math.round((index * spots.length) / STRETCHES);
  return range(STRETCHES).map((index) => stretchOf(spots.slice(cut(index), cut(index + 1)), ring));
}
