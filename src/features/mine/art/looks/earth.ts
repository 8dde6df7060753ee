import {
  box,
  centred,
  disc,
  type Drawing,
  each,
  fill,
  layers,
  line,
  nib,
  place,
  repeat,
  rosette,
  shadow,
  shape,
  type Svg,
  zigzag,
} from '@/art/kit';
import { type Colour, darken, lighten, palette } from '@/art/palette';
import { type Random, seededRandom } from '@/core/random';
import { TILES } from '../measures';
import { lump, spiral } from '../stonework';
import type { Look } from './look';
import { type Ripple, rippleHeight, rippleLine, rippleTo, tile, wrapped } from './tiling';

const { earth: EARTH, bedrock: BEDROCK, border: BORDER } = TILES;

/** Repeats a motif along a bed of rock, following its swell. */
const along = (bed: Ripple, count: number, motif: (index: number) => Svg): Svg =>
  wrapped(
    bed.period,
    repeat(count, (index) => {
      const x = ((index + 0.5) * bed.period) / count;
      return place({ x, y: rippleHeight(bed, x) }, motif(index));
    }),
  );

function bedPattern(index: number, bed: Ripple, colour: Colour, random: Random): Svg {
  const lower = (by: number): Ripple => ({ ...bed, y: bed.y + by });
  const etched = { colour: darken(colour, 0.35), opacity: 0.6 };
  const gravel = (radius: number): Svg =>
    shape(
      lump(
        {
          y: random.between(-8, 8),
          radius: radius * random.between(0.6, 1.2),
          corners: 6,
          roughness: 0.18,
        },
        random,
      ),
      lighten(colour, 0.2),
      { stroke: nib.pattern, ink: darken(colour, 0.5) },
    );
  const speck = (): Svg => disc(0, random.between(-9, 9), 1.4, lighten(colour, 0.4));
  const patterns = [
    () => along(lower(32), 7, () => gravel(9)) + along(lower(60), 10, () => gravel(4.5)),
    () =>
      each([18, 34, 50], (by) =>
        along(lower(by), 5 + (by % 3), () => line('M-12 0q12 -3 24 0', etched)),
      ),
    () =>
      along(lower(40), 6, () => line(spiral(14, 1.75), { ...etched, width: nib.building })) +
      along(lower(70), 16, speck),
    () => along(lower(20), 16, () => line('M-8 4l8 -8l8 8', etched)) + along(lower(52), 14, speck),
  ];
  return patterns[index % patterns.length]?.() ?? '';
}

/** The last bed runs on into the first one of the tile below. */
export const earth = ({ strata }: Look): Drawing =>
  tile({ x: 0, y: 0, ...EARTH }, () => {
    const random = seededRandom('earth');
    const thickness = EARTH.height / strata.length;
    return layers(
      fill(box(-4, -4, EARTH.width + 8, thickness), strata[3]),
      each(strata, (colour, index) => {
        const bed = {
          period: EARTH.width,
          y: 14 + index * thickness,
          swell: 7,
          phase: index * 1.9,
        };
        return layers(
          fill(rippleTo(bed, EARTH.height + 4), colour),
          line(rippleLine({ ...bed, y: bed.y + 4 }), { colour: lighten(colour, 0.25), width: 3 }),
          line(rippleLine(bed), { width: nib.prop, opacity: 0.75 }),
          bedPattern(index, bed, colour, random),
        );
      }),
    );
  });

export const bedrock = (look: Look): Drawing =>
  tile({ x: 0, y: 0, ...BEDROCK }, () => {
    const random = seededRandom('bedrock');
    const grit = (): Svg =>
      disc(
        random.between(5, 123),
        random.between(5, 123),
        random.between(0.8, 2.6),
        lighten(look.bedrock, 0.18),
      );
    return (
      fill(box(-4, -4, BEDROCK.width + 8, BEDROCK.height + 8), look.bedrock) + repeat(60, grit)
    );
  });

/** A carved and painted pit prop. Its origin is the middle of its top. */
export const border = ({ trim }: Look): Drawing =>
  tile({ x: -BORDER.width / 2, y: 0, ...BORDER }, () =>
    layers(
      shape(box(-11, -8, 22, BORDER.height + 16), palette.lightWood, { stroke: nib.building }),
      shadow(box(5, -8, 6, BORDER.height + 16)),
      line('M-4 2v22M3 10v26M-3 92v28M3 100v20', { colour: palette.darkWood, opacity: 0.6 }),
      shape(box(-11, 46, 22, 36), trim, { stroke: nib.prop }),
      each([50, 80], (y) => line(zigzag(-9, y + 1, 18, 3), { colour: palette.gold })),
      rosette(0, 64, 8, { petal: palette.cream }),
    ),
  );

const hollow = (variant: number): string =>
  lump(
    { radius: 36.5, squareness: 7, corners: 20, roughness: 0.03 },
    seededRandom('tunnel', variant),
  );

/** Rims go down first and walls over them, so that dug cells join into one cave. */
export const tunnelRim = ({ wall }: Look, variant: number): Drawing => ({
  bounds: centred(86),
  draw: () =>
    place({ scale: 1.09 }, shape(hollow(variant), darken(wall, 0.22), { stroke: nib.building })),
});

/** Faint enough to be the grain of the rock. */
function wallMotif(wall: Colour, variant: number): Svg {
  const [shade, patch] = [darken(wall, 0.17), darken(wall, 0.06)];
  const motifs = [
    repeat(6, (petal) =>
      place({ x: -8, y: -6, turn: petal * 60 }, fill('0,-2! -3.4,-8 0,-13! 3.4,-8', patch)),
    ),
    line('M-20 -14q6 6 12 0q6 6 12 0M-14 -8q6 6 12 0M6 18q6 6 12 0', { colour: shade }),
    shape('-2,8 4,0 16,0 21,8 12,14', patch, { stroke: nib.none }) +
      line('M-22 -16h12M-17 -11h11', { colour: shade }),
  ];
  return motifs[variant] ?? '';
}

export const tunnelWall = ({ wall }: Look, variant: number): Drawing => ({
  bounds: centred(78),
  draw: () => {
    const random = seededRandom('wall', variant);
    const speck = (): Svg =>
      disc(random.between(-26, 26), random.between(-26, 26), 1, darken(wall, 0.17));
    return layers(fill(hollow(variant), wall), wallMotif(wall, variant), repeat(4, speck));
  },
});
