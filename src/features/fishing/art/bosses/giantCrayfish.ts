import { each, layers, place, shape, type Svg } from '@/art/kit';
import { palette } from '@/art/palette';
import { crayfish } from '../creatures/crayfish';
import { crown, glare } from '../fish/parts';

const THORNS = [
  { x: -4, y: -10, turn: -30 },
  { x: 5, y: -12, turn: -20 },
  { x: 40, y: -37, turn: -25 },
  { x: 49, y: -39, turn: 0 },
  { x: -20, y: -10, turn: -35 },
  { x: -28, y: -9, turn: -35 },
  { x: -36, y: -8, turn: -35 },
];

export function giantCrayfish(): Svg {
  const thorns = each(THORNS, (at) =>
    place(at, shape('M-3 2L0 -9L3 2Z', palette.gold, { stroke: 1 })),
  );
  return place(
    { x: -3, scale: 0.92 },
    thorns,
    place({ stretch: -1 }, thorns),
    crayfish('#5A4E9C', 1.35),
    layers(glare({ x: 31, y: -6 }, 1.05), place({ stretch: -1 }, glare({ x: 31, y: -6 }, 1.05))),
    place({ x: 8, y: 8, scale: 1.35 }, crown()),
  );
}
