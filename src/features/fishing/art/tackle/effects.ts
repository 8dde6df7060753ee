import {
  centred,
  disc,
  type Drawing,
  each,
  fill,
  layers,
  line,
  oval,
  polygon,
  shape,
  type Svg,
} from '@/art/kit';
import { type Colour, palette } from '@/art/palette';
import { range } from '@/core/collections';
import { glint } from '../fish/parts';

const PURE: Colour = '#FFFFFF';

const softly = (outline: string): Svg =>
  `<radialGradient id="soft"><stop stop-color="${PURE}"/><stop offset=".45" stop-color="${PURE}" stop-opacity=".5"/><stop offset="1" stop-color="${PURE}" stop-opacity="0"/></radialGradient><path d="${outline}" fill="url(#soft)"/>`;

function alert(): Svg {
  const burst = range(20).map((index) => {
    const reach = index % 2 ? 19 : 27;
    return {
      x: Math.sin((index * Math.PI) / 10) * reach,
      y: Math.cos((index * Math.PI) / 10) * reach,
    };
  });
  return layers(
    shape(polygon(burst), palette.gold),
    disc(0, 0, 17, palette.cream),
    shape('0,-15 4.5,-12 2,4! -2,4! -4.5,-12', palette.cinnabar, { stroke: 1.1 }),
    disc(0, 10.5, 3.4, palette.cinnabar, 1.1),
  );
}

/** The white ones take the colour they are tinted with. */
export const effects = {
  glow: { bounds: centred(64), draw: () => softly(oval(0, 0, 32)) },
  fog: {
    bounds: centred(300, 70),
    draw: () =>
      layers(
        each([oval(0, 4, 150, 30), oval(-50, -8, 80, 26), oval(56, -4, 76, 24)], softly),
        line('M-96 8q40 -12 80 -2t70 -4a8 8 0 1 0 -10 -8M-30 18q50 6 110 -4', {
          width: 1.4,
          colour: PURE,
          opacity: 0.7,
        }),
      ),
  },
  bubble: {
    bounds: centred(16),
    draw: () =>
      layers(
        fill(oval(0, 0, 6), PURE, 0.15),
        line(`${oval(0, 0, 6)}M-3 -1a3.4 3.4 0 0 1 2.5 -2.5`, { width: 1.2, colour: PURE }),
      ),
  },
  drop: {
    bounds: centred(12, 16),
    draw: () => shape('0,-7! 4,2 0,6 -4,2', '#E4F4F0', { stroke: 0.9, ink: palette.deepWater }),
  },
  ripple: {
    bounds: centred(64, 18),
    draw: () => line(oval(0, 0, 30, 7), { width: 1.6, colour: PURE }),
  },
  sparkle: { bounds: centred(24), draw: () => glint({ x: 0, y: 0 }, 11, PURE) },
  alert: { bounds: centred(58), draw: alert },
} satisfies Record<string, Drawing>;
