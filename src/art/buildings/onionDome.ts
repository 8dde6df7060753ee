import {
  box,
  disc,
  dots,
  layers,
  line,
  mirrored,
  nib,
  place,
  scales,
  shadow,
  shape,
  type Svg,
} from '../kit';
import { type Colour, palette } from '../palette';

const ONION = 'M-13 0C-34 -12 -24 -29 -11 -37Q-2 -43 0 -55Q2 -43 11 -37C24 -29 34 -12 13 0Z';
const ONION_AREA = { x: -28, y: -46, width: 56, height: 46 };

const PATTERNS = {
  ribs: (): Svg => mirrored(line('M5 0C18 -20 4 -30 0 -50', { width: nib.pattern, opacity: 0.5 })),
  stars: (): Svg => dots(ONION_AREA, 8, 1.5, palette.gold),
  shingles: (): Svg => scales(ONION_AREA, 4),
};

interface OnionDome {
  readonly colour?: Colour;
  readonly pattern?: keyof typeof PATTERNS;
  /** The height of the white drum. Dome and finial add 72. */
  readonly drum?: number;
}

export function onionDome({
  colour = palette.gold,
  pattern = 'ribs',
  drum = 26,
}: OnionDome = {}): Svg {
  const inside = layers(
    PATTERNS[pattern](),
    shadow('M5 0C26 -16 8 -34 0 -52H30V0Z'),
    line('M-17 -14q-1 -9 7 -15', { width: 2, colour: palette.cream, opacity: 0.7 }),
  );
  return place(
    { y: -drum },
    shape(box(-13, 0, 26, drum), palette.cream, { stroke: 1.3 }),
    shadow(box(6, 0, 7, drum)),
    line('M-7 9v9M0 9v9M7 9v9', { width: 2 }),
    line('M0 -50v-18', { width: 1.6 }),
    disc(0, -58, 2.8, palette.gold, 1),
    shape('M0 -72l3 4l-3 4l-3 -4Z', palette.gold, { stroke: 0.9 }),
    shape(ONION, colour, { inside, stroke: nib.building }),
    shape(box(-15, -2, 30, 5), palette.cinnabar, { stroke: 1 }),
  );
}
