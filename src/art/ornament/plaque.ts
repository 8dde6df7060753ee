import { type Drawing, fill, layers, line, nib, type Outline, place, shape } from '../kit';
import { type Colour, palette } from '../palette';

const SIDE = 48;
const NOTCH = 7;
/** How far the shadow reaches below the plaque. */
const PLAQUE_DROP = 3;

function notchedSquare(inset: number, notch: number): Outline {
  const edge = SIDE - 2 * (inset + notch);
  const bite = (x: number, y: number): string =>
    `a${notch} ${notch} 0 0 0 ${x * notch} ${y * notch}`;
  return `M${inset + notch} ${inset}h${edge}${bite(1, 1)}v${edge}${bite(-1, 1)}h${-edge}${bite(-1, -1)}v${-edge}${bite(1, -1)}Z`;
}

/** A board with notched corners and an inner line, to be stretched as nine slices. */
export const plaque = (ground: Colour, trim: Colour): Drawing => ({
  bounds: { x: 0, y: 0, width: SIDE, height: SIDE + PLAQUE_DROP },
  draw: () =>
    layers(
      place({ y: PLAQUE_DROP + 0.8 }, fill(notchedSquare(1, NOTCH), palette.ink, 0.35)),
      shape(notchedSquare(1, NOTCH), ground, { stroke: nib.figure }),
      line(notchedSquare(4.5, NOTCH - 0.5), { colour: trim }),
    ),
});
