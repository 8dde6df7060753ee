import {
  centred,
  disc,
  type Drawing,
  each,
  fill,
  layers,
  line,
  mirrored,
  nib,
  type Outline,
  oval,
  place,
  puff,
  repeat,
  shadow,
  shape,
  type Svg,
  zigzag,
} from '@/art/kit';
import { flyAgaric } from '@/art/nature/flyAgaric';
import { type Colour, darken, lighten, palette } from '@/art/palette';
import { seededRandom } from '@/core/random';
import { lizard } from '../finds/lizard';
import { minerals } from '../minerals';
import { spiral, underside } from '../stonework';

const { granite } = minerals;
const PALE = lighten(granite, 0.25);
const DARK = darken(granite, 0.16);

export const stone = (outline: Outline, colour: Colour, ...inside: readonly Svg[]): Svg =>
  shape(outline, colour, { stroke: nib.figure, inside: layers(...inside) });

export const moss = (x: number, y: number, radiusX: number): Svg =>
  shape(
    puff({ x, y, radiusX, radiusY: radiusX * 0.32 }, seededRandom('moss', x, y)),
    palette.moss,
    {
      stroke: nib.pattern,
    },
  );

const scratches = (outline: Outline): Svg => line(outline, { opacity: 0.45 });

const carving = (outline: Outline, colour: Colour = darken(granite, 0.55)): Svg =>
  line(outline, { colour, width: 2.2 });

const filling = (cells: number, draw: () => Svg): Drawing => ({
  bounds: centred(cells * 64 + 8),
  draw,
});

/** Rings of ochre lichen. */
const lichen = (x: number, y: number): Svg =>
  place(
    { x, y },
    each([oval(0, 0, 3.6), oval(6, 3, 2.2), oval(-1, 6.5, 1.6)], (spot) =>
      shape(spot, palette.lightWood, { stroke: 0.6 }),
    ),
  );

export const pebble = filling(1, () =>
  layers(
    stone(
      '-31,14 -28,-10! -14,-26 6,-29! 24,-19 31,6! 25,29! -22,30!',
      granite,
      fill('-28,-10! -14,-28 6,-30! 12,-12! -6,-2!', PALE),
      shadow('M6 -30L12 -12L9 10L16 32H36V-30Z'),
      line('M-28 -10L-6 -2L12 -12L6 -29M12 -12L9 10L16 30M-6 -2l-4 10l3 6', { width: nib.pattern }),
      scratches('M17 -6l6 -4M16 1l9 -6M16 8l10 -7M18 14l8 -6M20 20l6 -4'),
      lichen(-21, 4),
    ),
    moss(-8, -25, 14),
    moss(-14, 28, 14),
  ),
);

export const cobble = filling(1, () =>
  layers(
    stone(
      '-22,-6! -18,-23 -2,-31! 18,-26 24,-4! 0,4',
      PALE,
      shadow('M-2 -31L7 -18L5 4H30V-32Z'),
      line('M-2 -31L7 -18L5 0M7 -18L-10 -14', { width: nib.pattern }),
      scratches('M11 -16l6 -4M11 -10l8 -5'),
    ),
    stone(
      '-31,28! -30,6 -18,-7! -2,-3 4,14 0,30!',
      granite,
      shadow('M-18 -7L-9 8L-12 32H10V-8Z'),
      line('M-18 -7L-9 8L-12 30', { width: nib.pattern }),
      lichen(-23, 13),
    ),
    stone(
      '-2,30! 0,10 12,-4! 27,0 32,16 29,30!',
      DARK,
      fill('M0 10L12 -4L27 0L18 10Z', granite),
      line('M0 10H18L27 0M18 10l3 20', { width: nib.pattern }),
      scratches('M5 16v7M10 15v10'),
    ),
    moss(-3, 28, 12),
  ),
);

export const shard = filling(1, () =>
  layers(
    stone('M4 31L10 -10L25 -24L32 4L29 31Z', DARK, shadow('M25 -24L20 32H40V-24Z')),
    stone(
      'M-30 31L-29 -2L-10 -33L9 -14L17 31Z',
      PALE,
      shadow('M-10 -33L-4 0L-8 32H30V-30Z'),
      scratches('M-20 2v12M-15 -12v8M5 6v14'),
    ),
    moss(-15, 28, 14),
  ),
);

export const boulder = filling(2, () =>
  layers(
    stone(
      '-63,30 -56,-26 -26,-58 22,-60 54,-34 64,22 50,60 -44,61',
      granite,
      underside(0, 0, 63),
      scratches('M-42 6q-4 14 2 26M-32 20q0 10 5 16M28 -30q10 8 12 22M-6 44h18'),
    ),
    moss(-18, -52, 30),
    moss(40, 56, 20),
    place({ x: 2, y: 0, turn: -24, scale: 0.8 }, lizard(palette.green)),
  ),
);

export const slab = filling(2, () =>
  layers(
    stone(
      'M-63 62L-60 20L-30 14L58 18L64 40L60 62Z',
      DARK,
      shadow('M36 10L42 64H70V10Z'),
      scratches('M-48 36h34M-8 48h40M-50 52h16'),
    ),
    stone(
      'M-56 20L-63 -4L-54 -22L48 -26L62 -10L56 21Z',
      PALE,
      shadow('M34 -30L40 24H70V-30Z'),
      scratches('M-44 -6h26M-4 6h30M-40 10h14'),
    ),
    stone(
      'M-52 -21L-56 -48L-36 -61L44 -59L56 -44L52 -25Z',
      granite,
      shadow('M30 -64L36 -20H70V-64Z'),
      scratches('M-38 -42h30M0 -34h22'),
    ),
    moss(-28, -57, 24),
    moss(34, 19, 20),
    place({ x: -46, y: 62, scale: 0.8 }, flyAgaric()),
  ),
);

export const runeStone = filling(2, () =>
  layers(
    stone(
      '-58,62! -58,-10 -40,-50 0,-63 42,-50 58,-8 60,62!',
      PALE,
      underside(-4, 10, 70),
      carving('-46,52! -46,-8 -32,-41 0,-52 33,-41 46,-8 47,52!'),
      place(
        { y: -18 },
        carving(oval(0, 0, 9), palette.darkRed),
        repeat(8, (ray) => place({ turn: ray * 45 }, carving('M0 -14V-23', palette.darkRed))),
      ),
      repeat(4, (index) =>
        place(
          { x: index * 19 - 28.5, y: 26 },
          carving('M0 -11L9 0L0 11L-9 0Z'),
          disc(0, 0, 2, palette.darkRed),
        ),
      ),
      carving(zigzag(-36, 48, 72, 4)),
    ),
    moss(-44, 59, 20),
    moss(48, 60, 14),
  ),
);

const spire = (colour: Colour): Svg =>
  stone(
    'M-42 0L-38 -62L-28 -70L-24 -120L-8 -142L14 -136L24 -96L34 -88L42 0Z',
    colour,
    shadow('M4 -144L10 -90L20 -70L14 4H50V-144Z'),
    scratches('M-20 -60v22M-12 -112v18M-4 -40v20M-28 -26v14M24 -54v20'),
  );

export const crag = filling(3, () =>
  layers(
    place({ x: -54, y: 94, stretch: 1.12 }, spire(DARK), moss(-6, -136, 18)),
    place({ x: 54, y: 94, stretch: 1.2, flip: true }, spire(DARK), moss(-6, -136, 18)),
    place({ y: 94, scale: 1.3 }, spire(granite), moss(-22, -68, 15), moss(20, -92, 12)),
    place({ x: -52, y: 95, stretch: 0.5 }, spire(PALE)),
    place({ x: 50, y: 95, stretch: 0.42 }, spire(PALE)),
    moss(-52, 28, 20),
    moss(4, 86, 26),
    place({ x: 18, y: 90 }, flyAgaric()),
  ),
);

/** A giant who fell asleep and turned to stone. */
export const monolith = filling(3, () =>
  layers(
    stone(
      '-92,94! -92,0 -80,-62 -44,-90 0,-96 44,-90 80,-62 92,0 92,94!',
      DARK,
      underside(-4, 10, 112),
      mirrored(
        place({ x: 74, y: 16 }, carving(spiral(11, 2))),
        place({ x: 74, y: 56 }, carving(spiral(11, 2))),
      ),
    ),
    stone('-56,-40! 56,-40! 58,20 0,60 -58,20', PALE, shadow('M38 -40Q48 20 20 60H70V-40Z')),
    stone(
      '-58,6! -30,24 0,20 30,24 58,6! 58,54 34,86 0,96! -34,86 -58,54',
      granite,
      mirrored(each([8, 22, 36, 48], (x) => scratches(`M${x} 36q6 20 -6 52`))),
    ),
    mirrored(
      stone('0,20! 22,18 50,42! 20,40 0,31!', PALE),
      carving('M14 -12q13 11 28 0'),
      stone('8,-22! 24,-31 48,-22! 26,-23', DARK),
      fill(oval(38, 6, 9, 6), palette.blush, 0.35),
    ),
    stone('-5,-24! 5,-24! 13,14 0,21 -13,14', PALE, shadow('M2 -30V30H20V-30Z')),
    stone(
      'M-60 -44C-58 -80 -16 -72 0 -95C16 -72 58 -80 60 -44Z',
      granite,
      shadow('M0 -95Q24 -66 22 -40H70V-95Z'),
    ),
    stone(
      'M-64 -50H64V-35H-64Z',
      PALE,
      repeat(9, (stud) => disc(-54 + stud * 13.5, -42.5, 2.8, DARK, nib.pattern)),
    ),
    moss(-48, -66, 24),
    moss(66, 90, 24),
  ),
);
