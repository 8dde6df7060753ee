import {
  centred,
  clipped,
  disc,
  type Drawing,
  each,
  fill,
  layers,
  limb,
  line,
  mirrored,
  nib,
  oval,
  place,
  repeat,
  ribs,
  rosette,
  shadow,
  shape,
  standing,
  type Svg,
  tube,
} from '@/art/kit';
import { darken, lighten, mix, palette } from '@/art/palette';
import { toDegrees } from '@/core/geometry';

const fur = mix(palette.ochre, palette.lowSun, 0.45);
const stripe = darken(mix(palette.ochre, palette.cinnabar, 0.35), 0.2);
const prop = { stroke: nib.prop };

const stripeAlong = (spine: string, width = 2.2): Svg =>
  fill(tube(spine, [width, width * 0.7, 0.1]), stripe);

/** Golden links along a curve. */
export const chain = (spine: string, size: number): Svg =>
  each(ribs(spine, [1]), ({ x, y, angle }, index) =>
    place(
      { x, y, turn: toDegrees(angle) },
      shape(oval(0, 0, size, size * (index % 2 ? 0.35 : 0.7)), palette.gold, {
        stroke: nib.pattern,
      }),
    ),
  );

const ear = (): Svg =>
  layers(
    shape('7,-20! 17,-31 27,-38! 30,-24 28,-9!', fur),
    fill('14,-20! 25,-31! 25,-15!', palette.blush),
  );

const openEye = (): Svg =>
  shape('6,-2! 12,-8 19,-4! 13,1', lighten(palette.moss, 0.3), {
    ...prop,
    inside: fill(oval(12.4, -3.6, 1.9, 4.4), palette.ink) + disc(11, -5.4, 1, palette.cream),
  });

const smilingEye = (): Svg => line('7,-2 12,-6 18,-2', { width: nib.figure });

/** About 66 wide without the whiskers, with its origin between the eyes. */
function head(eye: () => Svg): Svg {
  const markings = layers(
    stripeAlong('0,-26 0,-19 0,-11', 2.6),
    mirrored(
      stripeAlong('9,-25 8,-19 6,-14'),
      stripeAlong('34,-2 29,0 23,1'),
      stripeAlong('35,8 29,8 23,7'),
    ),
    fill('0,0 11,6 16,16 10,27 -10,27 -16,16 -11,6', palette.cream),
  );
  return layers(
    mirrored(ear()),
    shape(
      '0,-24 19,-21 30,-7 35,7! 30,9! 32,15! 19,21 0,25 -19,21 -32,15! -30,9! -35,7! -30,-7 -19,-21',
      fur,
      { inside: markings },
    ),
    mirrored(
      eye(),
      line(oval(12.5, -3, 9.5), { width: 2.6 }),
      line(oval(12.5, -3, 9.5), { width: 1.2, colour: palette.gold }),
      line('0,11! 3,15 8,15 11,11', { width: nib.prop }),
      line('M14 11Q29 7 43 11M14 14Q28 14 40 20', { width: nib.pattern }),
    ),
    line('-3.5,-5 0,-7 3.5,-5', { width: 1.6 }),
    shape('-4,6! 0,5 4,6! 0,11!', palette.cinnabar, prop),
  );
}

const book = (): Svg =>
  layers(
    mirrored(
      shape('0,-12! 13,-20 27,-19! 26,10! 0,14!', palette.cream, prop),
      shape('0,-8! 29,-15! 28,13! 0,19!', palette.cinnabar, {
        inside: line('M4 -5L25 -10L24.5 10L4 14.5Z', { colour: palette.gold }),
      }),
      rosette(14.5, 2, 6.5, { heart: palette.blue }),
    ),
  );

/** The learned cat, seated with his book. About 130 high, with his origin on the ground. */
export function seatedCat(eyes: 'open' | 'smiling' = 'open'): Svg {
  const tailRings = each(
    ribs('24,-7 48,-12 56,-34 47,-54 53,-68', [7]).filter((_, index) => index % 3 === 2),
    ({ x, y, angle }) => place({ x, y, turn: toDegrees(angle) }, stripeAlong('0,-9 1,0 0,9', 2.6)),
  );
  const coat = layers(
    mirrored(repeat(4, (row) => place({ y: row * 12 }, stripeAlong('40,-54 30,-50 19,-50', 3)))),
    fill('0,-78 14,-66 16,-30 10,2 -10,2 -16,-30 -14,-66', palette.cream),
    shadow('22,-80! 28,-40 20,2! 50,2! 50,-80!'),
  );
  return layers(
    shape(limb('24,-7 48,-12 56,-34 47,-54 53,-68', [6, 7, 7, 5]), fur, { inside: tailRings }),
    shape('0,-82 21,-74 29,-48 37,-20 30,-2! -30,-2! -37,-20 -29,-48 -21,-74', fur, {
      inside: coat,
    }),
    mirrored(shape('8,0! 10,-8 21,-10 31,-6 32,0!', palette.cream), line('M17 0V-4M24 0V-4')),
    chain('-21,-72 0,-60 21,-72', 3.2),
    place({ y: -36 }, book()),
    mirrored(
      shape(limb('27,-56 33,-42 26,-33', [5, 5.5, 5]), fur),
      shape(oval(25, -33, 5.5, 5), palette.cream, prop),
    ),
    place({ y: -92, turn: -5 }, head(eyes === 'open' ? openEye : smilingEye)),
  );
}

export const storyteller: Drawing = { bounds: standing(128, 136), draw: () => seatedCat() };

const medallion = (eye: () => Svg): Drawing => ({
  bounds: centred(92),
  draw: () =>
    layers(
      disc(0, 2, 42, palette.gold, nib.figure),
      disc(0, 2, 37, palette.blue, nib.pattern),
      clipped(oval(0, 2, 37), shape(oval(0, 46, 26, 28), fur) + chain('-22,26 0,34 22,26', 3.2)),
      place({ y: 1, turn: -5 }, head(eye)),
    ),
});

export const portraits = { telling: medallion(openEye), pleased: medallion(smilingEye) };
