import { fill, layers, line, nib, place, shape, type Svg } from '../kit';
import { type Colour, darken, lighten } from '../palette';
import { brightRed, itemDrawing, sparkle } from './parts';

export const emerald: Colour = '#2FA08C';

/** A cut stone, 48 across. */
export function gem(colour: Colour, stroke: number = nib.figure): Svg {
  const facets = layers(
    fill('M-13 -19H13L24 -6H-24Z', lighten(colour, 0.35)),
    fill('M0 -19L10 -6H-10Z', lighten(colour, 0.7)),
    fill('M-13 -19L-10 -6H-24Z', lighten(colour, 0.55)),
    fill('M13 -19L24 -6H10Z', colour),
    fill('M-24 -6H-10L0 23Z', lighten(colour, 0.22)),
    fill('M24 -6H10L0 23Z', darken(colour, 0.35)),
    line('M-24 -6H24M-13 -19L-10 -6L0 -19L10 -6L13 -19M-10 -6L0 23L10 -6', {
      width: nib.pattern,
      opacity: 0.7,
    }),
  );
  return shape('M-13 -19H13L24 -6L0 23L-24 -6Z', colour, { inside: facets, stroke });
}

export const gems = itemDrawing(() =>
  layers(
    place({ x: -17, y: 16, scale: 0.5, turn: -24 }, gem(brightRed, nib.building)),
    place({ x: 18, y: 17, scale: 0.44, turn: 26 }, gem('#4A78B8', nib.building)),
    place({ y: -1, scale: 1.08 }, gem(emerald)),
    sparkle(17, -20, 8),
  ),
);
