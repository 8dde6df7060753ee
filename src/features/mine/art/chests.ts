import {
  box,
  centred,
  disc,
  dots,
  type Drawing,
  each,
  fill,
  layers,
  line,
  mirrored,
  nib,
  place,
  repeat,
  rosette,
  shadow,
  shape,
  type Svg,
  zigzag,
} from '@/art/kit';
import { type Colour, darken, palette } from '@/art/palette';
import { seededRandom } from '@/core/random';
import { minerals } from './minerals';
import { malachiteEye } from './ores/smallOres';
import { druse, glint, lump, underside } from './stonework';

const EARTH: Colour = '#A9784A';

/** Where a lid's hinge is on its chest, for a chest two cells wide. */
export const HINGE = { x: -46, y: -6 };

const strap = (x: number, y: number, height: number): Svg =>
  shape(box(x - 4, y, 8, height), palette.gold, { stroke: nib.pattern }) +
  repeat(height / 9, (stud) => disc(x, y + 5 + stud * 9, 1.3, palette.darkRed));

function hollow(): Svg {
  const outline = lump(
    { radius: 62, squareness: 4, corners: 18, roughness: 0.03 },
    seededRandom('hollow'),
  );
  const rays = repeat(12, (ray) =>
    place({ turn: ray * 30 }, fill('M0 0L-13 -100H13Z', palette.sky)),
  );
  return shape(outline, palette.horizon, {
    stroke: nib.building,
    inside: rays + underside(0, 0, 72),
  });
}

function spoil(): Svg {
  const random = seededRandom('spoil');
  const stones = each([-48, -30, -8, 20, 44], (x) =>
    shape(lump({ x, y: random.between(49, 55), radius: 4, corners: 6 }, random), palette.sand, {
      stroke: nib.pattern,
    }),
  );
  return shape(
    '-62,20! -48,22 -32,38 -4,44 26,40 48,28 62,26! 60,52 44,62 0,63 -46,62 -61,50',
    EARTH,
    {
      stroke: nib.building,
      inside: dots({ x: -62, y: 24, width: 124, height: 40 }, 9, 0.9, palette.darkWood) + stones,
    },
  );
}

const hoard = (): Svg =>
  repeat(11, (coin) =>
    disc(
      -35 + coin * 7,
      -7 - 9 * Math.sin(coin * 0.314) + (coin % 2) * 4,
      6,
      coin % 4 === 1 ? minerals.ruby : minerals.brightGold,
      nib.pattern,
    ),
  );

const body = (colour: Colour, pattern: Svg): Svg =>
  layers(
    hoard(),
    shape('M-46 -6H46L42 50H-42Z', colour, {
      inside: layers(pattern, mirrored(strap(37, -6, 56)), shadow(box(-50, -6, 100, 6))),
    }),
    shape('-10,-6! 10,-6! 11,10 0,22! -11,10', palette.gold, { stroke: nib.prop }),
    disc(0, 4, 3, palette.ink),
    fill('M0 4l-2.5 9h5Z', palette.ink),
  );

const rim = (): Svg =>
  shape(box(-48, -13, 96, 7), palette.gold, {
    stroke: nib.prop,
    inside: line(zigzag(-48, -7.5, 96, 4), { colour: palette.darkRed }),
  });

const paintedLid = (): Svg =>
  shape('M-46 -8C-46 -34 -34 -42 0 -42S46 -34 46 -8Z', palette.cinnabar, {
    inside: layers(
      dots({ x: -46, y: -40, width: 92, height: 32 }, 8, 1, palette.gold),
      mirrored(strap(30, -44, 36)),
      rosette(0, -27, 11, { petal: palette.cream }),
      shadow('M20 -44Q40 -30 36 -6H50V-44Z'),
    ),
  }) + rim();

function malachiteInlay(top: number): Svg {
  const random = seededRandom('casket', top);
  return repeat(18, (eye) =>
    malachiteEye(
      { x: -42 + (eye % 6) * 17, y: top + Math.floor(eye / 6) * 16 },
      random.between(10, 13),
      random,
    ),
  );
}

const casketLid = (): Svg =>
  layers(
    shape('M-11 -38l-4 -15l8 6l7 -10l7 10l8 -6l-4 15Z', palette.gold, { stroke: nib.prop }),
    shape('M-46 -8L-32 -38H32L46 -8Z', minerals.malachite, {
      inside:
        malachiteInlay(-36) + line('M-44 -8L-31 -36H31L44 -8', { colour: palette.gold, width: 6 }),
    }),
    rim(),
    rosette(0, -24, 10),
    glint(-24, -34, 6),
  );

const lid = (scale: number, art: () => Svg): Drawing => ({
  bounds: { x: -6 * scale, y: -54 * scale, width: 104 * scale, height: 58 * scale },
  draw: () => place({ scale }, place({ x: -HINGE.x, y: -HINGE.y }, art())),
});

export const chest: Drawing = {
  bounds: centred(136),
  draw: () =>
    layers(
      hollow(),
      body(
        palette.cinnabar,
        mirrored(
          rosette(21, 20, 9, { petal: palette.cream }),
          line('10,32 20,34 30,30', { colour: palette.gold, width: 2 }),
        ),
      ),
      spoil(),
    ),
};

export const greatChest: Drawing = {
  bounds: centred(202),
  draw: () =>
    place(
      { scale: 1.5 },
      hollow(),
      body(darken(minerals.malachite, 0.2), malachiteInlay(4)),
      spoil(),
      mirrored(place({ x: 48, y: 46, scale: 0.6 }, druse(minerals.amethyst))),
    ),
};

export const chestLid = lid(1, paintedLid);
export const greatChestLid = lid(1.5, casketLid);
