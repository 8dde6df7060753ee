import {
  box,
  clipped,
  type Drawing,
  fill,
  layers,
  oval,
  repeat,
  rosette,
  type Svg,
} from '@/art/kit';
import { band, skyBands } from '@/art/nature/bands';
import { firRow } from '@/art/nature/fir';
import { tufts } from '@/art/nature/tufts';
import { type Colour, mix, palette } from '@/art/palette';
import { ink, put } from '@/art/realm/parts';
import type { Size } from '@/core/geometry';

interface Setting extends Size {
  readonly sky?: readonly Colour[];
  readonly ground?: Colour;
  /** What is in the sky, behind the forest. */
  readonly heavens?: () => Svg;
}

const RIM = 9;

function rim({ width, height }: Size): Svg {
  const inner = box(RIM, RIM, width - 2 * RIM, height - 2 * RIM);
  const beads = (length: number, bead: (along: number) => string): string => {
    const count = Math.round(length / 12);
    return repeat(count + 1, (index) => bead(RIM / 2 + (index * (length - RIM)) / count));
  };
  return layers(
    fill(
      box(0, 0, width, RIM) +
        box(0, height - RIM, width, RIM) +
        box(0, 0, RIM, height) +
        box(width - RIM, 0, RIM, height),
      palette.darkRed,
    ),
    ink(inner, 1.6, palette.gold),
    fill(
      beads(width, (x) => oval(x, RIM / 2, 1.5) + oval(x, height - RIM / 2, 1.5)) +
        beads(height, (y) => oval(RIM / 2, y, 1.5) + oval(width - RIM / 2, y, 1.5)),
      palette.gold,
    ),
  );
}

/** The near edge of the field, where Bilibin always grows something. */
const flowers = ({ width, height }: Size): Svg =>
  repeat(width / 17, (index) => {
    const stem = 6 + ((index * 7) % 4) * 1.6;
    const petal = [palette.cream, palette.cinnabar, palette.gold][index % 3];
    return put(
      { x: RIM + 5 + index * 17 + ((index * 5) % 7), y: height - RIM, scale: 0.8 },
      ink(`M0 0v${-stem}M0 0q-1 -5 -6 -6M0 0q1 -5 6 -7`, 1.2, palette.fir),
      index % 4 !== 3 && rosette(0, -stem, 3.4, { petal, heart: palette.ochre, petals: 5 }),
    );
  });

/** A plate from the book: sky, a far forest and a field, with the scene on them, in a beaded rim. */
export function framed(setting: Setting, scene: () => Svg): Drawing {
  const { width, height, sky, ground = palette.meadow, heavens } = setting;
  const area = { x: 0, y: 0, width, height };
  const horizon = height * 0.66;
  return {
    bounds: area,
    draw: () =>
      clipped(
        box(2, 2, width - 4, height - 4),
        layers(
          skyBands(area, { colours: sky, top: 0, horizon }),
          heavens?.(),
          band(area, { y: horizon - 26, swell: 9, colour: mix(ground, palette.mauve, 0.6) }),
          firRow({
            from: 0,
            to: width,
            ground: horizon + 8,
            height: 36,
            colour: mix(ground, palette.deepWater, 0.35),
          }),
          band(area, { y: horizon, swell: 4, colour: ground, stroke: 1 }),
          tufts(
            { x: 10, y: horizon + 14, width: width - 20, height: height - horizon - 24 },
            { count: 14 },
          ),
          scene(),
          flowers(setting),
        ),
      ) + rim(setting),
  };
}
