import {
  centred,
  type Drawing,
  layers,
  line,
  nib,
  place,
  polygon,
  puff,
  shadow,
  shape,
  type Svg,
} from '@/art/kit';
import { type Colour, palette } from '@/art/palette';
import { range } from '@/core/collections';
import { seededRandom } from '@/core/random';
import { minerals } from './minerals';
import { spiral } from './stonework';

const burst = (radius: number, colour: Colour): Svg =>
  shape(
    polygon(
      range(24).map((point) => {
        const reach = radius * (point % 2 ? 0.62 : 1 - (point % 4) * 0.07);
        const angle = (point * Math.PI) / 12;
        return { x: Math.cos(angle) * reach, y: Math.sin(angle) * reach };
      }),
    ),
    colour,
    { stroke: nib.prop },
  );

export const effects = {
  /** Pale, to be tinted like the ore it flies from. */
  chip: {
    bounds: centred(16),
    draw: () =>
      shape('M-6 -2L-1 -6L6 -3L4 5L-3 5Z', palette.cream, {
        stroke: nib.prop,
        inside: shadow('M0 0L8 -4V8H-4Z'),
      }),
  },
  dust: {
    bounds: centred(48, 40),
    draw: () =>
      shape(
        puff({ x: 0, y: 0, radiusX: 17, radiusY: 13, bumps: 7 }, seededRandom('dust')),
        palette.cream,
        { stroke: nib.prop, ink: palette.wood },
      ) + line(spiral(8, 1.4), { colour: palette.wood }),
  },
  sparkle: {
    bounds: centred(24),
    draw: () =>
      shape('M0 -10Q1.6 -1.6 10 0Q1.6 1.6 0 10Q-1.6 1.6 -10 0Q-1.6 -1.6 0 -10Z', palette.cream, {
        stroke: nib.pattern,
        ink: palette.ochre,
      }),
  },
  blast: {
    bounds: centred(176),
    draw: () =>
      layers(
        burst(85, palette.cinnabar),
        place({ turn: 15 }, burst(66, minerals.copper)),
        burst(48, minerals.brightGold),
        place({ turn: 15 }, burst(26, palette.cream)),
      ),
  },
} satisfies Record<string, Drawing>;
