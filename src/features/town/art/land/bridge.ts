import { lerp, type Point } from '@/core/geometry';
import { range } from '@/core/collections';
import {
  box,
  disc,
  each,
  layers,
  limb,
  line,
  nib,
  place,
  polyline,
  repeat,
  shadow,
  shape,
  type Svg,
  through,
  polygon,
} from '@/art/kit';
import { palette } from '@/art/palette';
import type { Walk } from '../layout/composition';

const PLANKS = 12;
const POSTS = 4;
const RAIL_HEIGHT = 15;

/** A humped plank bridge that widens toward the viewer. */
export function bridge({ from, to }: Walk): Svg {
  const edge = (share: number, side: number): Point => {
    const hump = Math.sin(share * Math.PI);
    return {
      x: lerp(from.x, to.x, share) + side * lerp(21, 29, share) + hump * 4,
      y: lerp(from.y, to.y, share) - hump * 9,
    };
  };
  const along = (count: number, side: number): Point[] =>
    range(count).map((index) => edge(index / (count - 1), side));
  const deck = polygon([...along(PLANKS, -1), ...along(PLANKS, 1).toReversed()]);
  const post = layers(
    shape(box(-2.5, -RAIL_HEIGHT - 3, 5, RAIL_HEIGHT + 4), palette.darkWood, { stroke: 1 }),
    disc(0, -RAIL_HEIGHT - 5, 3, palette.gold, 0.9),
  );
  const railing = (side: number): Svg =>
    layers(
      place(
        { y: 3 - RAIL_HEIGHT },
        shape(limb(through(along(POSTS, side)), [2.2, 2.6]), palette.cinnabar, { stroke: 1 }),
      ),
      each(along(POSTS, side), (spot) => place(spot, post)),
    );
  return layers(
    place({ x: 9, y: 2 }, shadow(deck)),
    shape(deck, palette.lightWood, { stroke: nib.building }),
    line(
      repeat(PLANKS, (plank) => polyline([edge(plank / PLANKS, -1), edge(plank / PLANKS, 1)])),
      { width: nib.pattern },
    ),
    each([-1, 1], railing),
  );
}
