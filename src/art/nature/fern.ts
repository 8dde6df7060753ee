import type { Point } from '@/core/geometry';
import { across, each, line, place, polygon, ribs, shape, type Svg } from '../kit';
import { type Colour, palette } from '../palette';

const FROND_ANGLES = [-62, 58, -32, 28, -3];

function frond(turn: number, colour: Colour): Svg {
  const stem = `0,0 0,-30 ${turn / 4},-62`;
  const leaflets = (side: number): Point[] =>
    ribs(stem, [2, 10, 8, 0]).flatMap((rib) => {
      const tip = across(rib, side);
      return [across(rib, side * 0.3), { x: tip.x, y: tip.y - 6 }];
    });
  const outline = polygon([...leaflets(1), ...leaflets(-1).toReversed()]);
  return place(
    { turn },
    shape(outline, colour, { stroke: 1 }),
    line(stem, { width: 0.7, opacity: 0.5 }),
  );
}

/** About 125 wide and 70 high. */
export const fern = (colour: Colour = palette.green): Svg =>
  each(FROND_ANGLES, (turn) => frond(turn, colour));
