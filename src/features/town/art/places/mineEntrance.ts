import { seededRandom } from '@/core/random';
import { gable } from '@/art/buildings/gable';
import {
  box,
  disc,
  each,
  fill,
  layers,
  limb,
  line,
  mirrored,
  nib,
  place,
  puff,
  repeat,
  shadow,
  shape,
  standing,
  type Svg,
} from '@/art/kit';
import { crystalCluster } from '@/art/nature/crystal';
import { rock } from '@/art/nature/rock';
import { darken, palette } from '@/art/palette';
import { sized } from '../sized';

const PROP = { stroke: nib.prop };
const OUTCROP =
  '-98,0! -92,-38! -78,-48! -74,-88! -56,-98! -44,-134! -14,-152! 22,-146! 42,-126! 50,-102! 72,-90! 79,-52! 92,-42! 99,0! 50,4 -50,4';
const MOUTH = '-50,3! -52,-26! -45,-54! -28,-76! 0,-84! 27,-77! 46,-55! 53,-24! 50,3!';

function outcrop(): Svg {
  const random = seededRandom('outcrop');
  const moss = (x: number, y: number, radiusX: number): Svg =>
    shape(puff({ x, y, radiusX, radiusY: 7 }, random), palette.moss, { stroke: 1 });
  const inside = layers(
    shadow('22,-150! 26,-116! 40,-92! 60,-76! 64,-40! 78,-28! 80,8! 110,8! 110,-150!'),
    fill(
      '-100,0! -78,-92! -44,-138! -14,-154! -34,-124! -46,-90! -64,-78! -68,-40! -82,-30! -86,4!',
      palette.cream,
      0.2,
    ),
    line(
      'M-78 -48l14 4l10 -8M-56 -98l14 6l4 10M50 -102l-12 8M79 -52l-16 6l-8 -4M-70 -22l10 -4M66 -18l10 3M-30 -128l6 10l-3 9',
      { width: 0.9, opacity: 0.6 },
    ),
    line('M-72 -62l8 -5l3 -9l8 -4M58 -72l5 7l8 2M62 -30l7 -5l9 1', {
      width: 2.4,
      colour: palette.gold,
    }),
    moss(0, -148, 38),
    moss(-68, -95, 17),
    moss(68, -94, 16),
  );
  return shape(OUTCROP, '#C2A77F', { inside, stroke: 1.6 });
}

/** Props that shrink into the dark, with rails running between them, make the hole a tunnel. */
function tunnel(): Svg {
  const props = each(
    [
      { scale: 0.72, dark: 0.3 },
      { scale: 0.46, dark: 0.6 },
    ],
    ({ scale, dark }) =>
      place(
        { y: (scale - 1) * 30, scale },
        fill('M-38 0L-30 -62H30L38 0H30L23 -54H-23L-30 0Z', darken(palette.wood, dark)),
      ),
  );
  const inside = layers(
    fill('-30,0! -22,-54! 22,-54! 30,0!', palette.ink),
    fill('-52,6! -12,-18! 12,-18! 52,6!', darken(palette.ochre, 0.45)),
    props,
  );
  return shape(MOUTH, darken(palette.darkWood, 0.6), { inside, stroke: 1.6 });
}

const rails = (): Svg =>
  layers(
    line(
      repeat(6, (tie) => `M${-8 - tie * 3} ${tie * 5.6 - 14}h${16 + tie * 6}`),
      { width: 2.2, colour: palette.darkWood },
    ),
    mirrored(
      line('M4 -18L18 17', { width: 3 }),
      line('M4 -18L18 17', { width: 1.4, colour: palette.steel }),
    ),
  );

const pick = (): Svg =>
  layers(
    shape(box(-1.2, -11, 2.4, 23), palette.lightWood, { stroke: 0.7 }),
    shape('-9,-7! 0,-13 9,-7! 0,-9.5', palette.cream, { stroke: 0.7 }),
  );

const timbers = (): Svg =>
  layers(
    mirrored(
      shape(limb('37,-44 21,-64', [3, 3]), palette.darkWood, PROP),
      shape(limb('44,0 41,-32 35,-66', [6.5, 5]), palette.wood, PROP),
      line('44,-6 42,-24 39,-40', { width: 0.7, opacity: 0.5 }),
    ),
    place({ y: -72 }, gable({ width: 84, height: 36, planks: palette.cinnabar })),
    shape(limb('-44,-68 0,-70 44,-68', [5, 5]), palette.lightWood, PROP),
    place({ y: -87, scale: 0.95 }, mirrored(place({ turn: 40 }, pick()))),
  );

const lantern = (): Svg =>
  layers(
    line('M0 -64v8', { colour: palette.gold }),
    shape('M-4 -52h8l1.5 10h-11Z', palette.sky, { stroke: 0.8, ink: palette.gold }),
    fill('M-6 -52L0 -58L6 -52Z', palette.gold),
    disc(0, -46, 2, palette.cinnabar),
  );

const cart = (): Svg =>
  layers(
    each(
      [
        { x: -5, y: -32 },
        { x: 6, y: -31 },
        { x: -13, y: -26 },
        { x: 14, y: -26 },
        { x: 0, y: -25 },
      ],
      (spot, index) =>
        place(
          spot,
          shape('M-7 3L-5 -4L1 -7L7 -2L6 5Z', index % 2 ? palette.sky : palette.gold, {
            stroke: 1,
          }),
        ),
    ),
    shape('M-22 -24H22L17 -5H-17Z', palette.darkWood, PROP),
    shape(box(-24, -26, 48, 5), palette.cinnabar, { stroke: 1 }),
    mirrored(disc(11, -4, 6, palette.steel, nib.prop), disc(11, -4, 1.5, palette.ink)),
  );

export const mineEntrance = sized(1, standing(212, 154, 24), () =>
  layers(
    outcrop(),
    tunnel(),
    rails(),
    timbers(),
    lantern(),
    place({ x: -70, y: 2, scale: 1.35, turn: -6 }, crystalCluster(palette.lightWater)),
    place({ x: -88, y: 8, scale: 0.6 }, rock()),
    place({ x: 80, y: -46, scale: 0.85, turn: 28 }, crystalCluster(palette.cinnabar)),
    place({ x: 66, y: 17, scale: 0.95 }, cart()),
  ),
);
