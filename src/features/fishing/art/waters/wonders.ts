import { arch } from '@/art/buildings/door';
import { keelRoof } from '@/art/buildings/keelRoof';
import { logWall } from '@/art/buildings/logWall';
import { onionDome } from '@/art/buildings/onionDome';
import { tentRoof } from '@/art/buildings/tentRoof';
import {
  box,
  disc,
  type Drawing,
  each,
  fill,
  haze,
  layers,
  line,
  mirrored,
  oval,
  place,
  repeat,
  rosette,
  scales,
  shadow,
  shape,
  standing,
  type Svg,
  tube,
  zigzag,
} from '@/art/kit';
import { type Colour, palette } from '@/art/palette';
import { shell, starfish } from './finds';
import { coral } from './plants';
import { at } from './strips';

// What stands on the bottom of each water, far behind the fish.

/** Seen through water of this colour. */
export const sunken = (art: () => Svg, water: Colour): Drawing => ({
  bounds: standing(300, 190),
  draw: () => haze(art(), 0.5, water),
});

const lit = (x: number, y: number, width = 7, height = 15): Svg =>
  place({ x, y }, shape(arch(width, height), palette.gold, { stroke: 1 }));

const whiteWall = (width: number, height: number, ...carving: Svg[]): Svg =>
  shape(box(-width / 2, -height, width, height), palette.cream, {
    inside: layers(
      shadow(box(width * 0.28, -height, width, height)),
      line(zigzag(-width / 2, 9 - height, width, 3), { colour: palette.cinnabar, width: 1.4 }),
      ...carving,
    ),
    stroke: 1.4,
  });

const turret = (height: number, colour: Colour): Svg =>
  whiteWall(30, height, lit(0, 32 - height)) +
  place({ y: -height }, tentRoof({ width: 26, height: 44, colour })) +
  disc(0, -height - 46, 3, palette.gold, 1);

const BATTLEMENTS = `M-130 0V-40${'l5 4l5 -4v9h6v-9'.repeat(16)}h4V0Z`;

/** The city that sank rather than be taken. */
export const kitezh = (): Svg =>
  layers(
    mirrored(
      place(
        { x: 76 },
        whiteWall(34, 66, lit(0, -38)),
        at(0, -66, 0.55, onionDome({ colour: palette.green, pattern: 'shingles', drum: 14 })),
      ),
      at(30, -92, 0.6, onionDome({ colour: palette.blue, pattern: 'stars' })),
    ),
    at(0, -92, 0.88, onionDome({ drum: 34 })),
    whiteWall(
      92,
      88,
      each([-30, 0, 30], (x) => lit(x, -52, 9, 20)),
    ),
    each([-31, 31, 0], (x) => place({ x, y: -86 }, keelRoof({ width: 32, height: 24 }))),
    shape(BATTLEMENTS, palette.paper, {
      inside: line(
        repeat(13, (index) => `M${index * 20 - 126} ${-12 - (index % 2) * 10}h11`),
        { opacity: 0.5 },
      ),
      stroke: 1.4,
    }),
    mirrored(place({ x: 124 }, turret(62, palette.cinnabar))),
    shape(arch(44, 50), palette.cinnabar, { stroke: 1.4 }),
    shape(arch(32, 43), palette.gold, { inside: line('M0 0V-44M-16 -16h32M-16 -28h32') }),
  );

const rim = (outer: number, inner: number): Svg =>
  shape(
    `${oval(0, 0, outer)}M${-inner} 0a${inner} ${inner} 0 1 1 ${2 * inner} 0a${inner} ${inner} 0 1 1 ${-2 * inner} 0Z`,
    palette.wood,
    { stroke: 1.4 },
  );

const millWheel = (): Svg =>
  layers(
    repeat(8, (index) =>
      place({ turn: index * 45 }, shape(box(-3, -42, 6, 40), palette.lightWood, { stroke: 1.1 })),
    ),
    repeat(20, (index) =>
      place(
        { turn: index * 18 },
        shape('M-5 -42L0 -62H8L3 -42Z', palette.lightWood, { stroke: 1 }),
      ),
    ),
    rim(58, 53),
    rim(44, 37),
    rosette(0, 0, 15),
  );

/** The water spirit's mill. */
export const mill = (): Svg =>
  layers(
    place(
      { x: -34, y: 2, turn: -4 },
      logWall({ width: 120, height: 84 }),
      shape('M-62 -84L0 -146L62 -84Z', palette.lightWood, {
        inside: line(repeat(11, (index) => `M${index * 10 - 50} -84v-62`)) + rosette(0, -106, 13),
        stroke: 1.4,
      }),
      mirrored(
        shape('M0 -158L80 -80L72 -73L0 -143Z', palette.cinnabar, {
          inside: repeat(8, (step) => disc(7 + step * 9, -144 + step * 8.8, 1.8, palette.cream)),
          stroke: 1.4,
        }),
      ),
      shape('-5,-152! -7,-168 2,-180 16,-172! 14,-166! 5,-168 5,-152!', palette.cinnabar),
      each(
        [-34, 4],
        (x) => place({ x, y: -32 }, shape(arch(24, 38), palette.cream)) + lit(x, -36, 15, 29),
      ),
    ),
    place({ x: 64, y: -60, turn: 10 }, millWheel()),
  );

const idol = (height: number, cap: Colour): Svg =>
  place(
    { y: -height },
    shape(box(-19, 0, 38, height), palette.lightWood, {
      inside: layers(
        shadow(box(9, 0, 12, height)),
        line(`${zigzag(-20, 74, 40, 5)}${zigzag(-20, 82, 40, 5)}M-20 66h40M-20 86h40`),
        rosette(0, 104, 12),
      ),
    }),
    shape('-17,26! 0,30 17,26! 12,48 0,64! -12,48', palette.sage, {
      inside: line('M-8 34l4 20M0 36v26M8 34l-4 20', { opacity: 0.6 }),
      stroke: 1.2,
    }),
    mirrored(disc(8.5, 14, 4.2, '#F4FFC8', 1.2), line('M15 8Q8 4 3 9L4 26H0', { width: 1.5 })),
    shape('-22,2! -16,-16 0,-32! 16,-16 22,2!', cap, {
      inside: line(`M-24 -6h48${zigzag(-24, 0, 48, 4)}`, { colour: palette.cream }),
    }),
  );

export const idols = (): Svg =>
  layers(
    place({ x: -78, turn: -13, scale: 0.8 }, idol(112, palette.plum)),
    place({ x: 80, turn: 16, scale: 0.72 }, idol(124, palette.green)),
    place({ turn: 3 }, idol(146, palette.cinnabar)),
  );

/** One of Sadko's ships. */
export const wreck = (): Svg =>
  place(
    { y: -4, turn: -8 },
    shape(box(-3, -176, 6, 140), palette.wood, { stroke: 1.2 }),
    shape(
      '-48,-158! 50,-158! 60,-124 52,-84! 38,-98! 28,-74! 10,-88! -6,-70! -20,-92! -42,-80! -38,-122',
      palette.cream,
      {
        inside:
          each([-38, 46], (x) =>
            fill(tube(`${x - 6},-160 ${x + 4},-120 ${x},-70`, [6, 6]), palette.cinnabar),
          ) + rosette(7, -124, 23),
      },
    ),
    shape(box(-56, -162, 114, 5), palette.darkWood, { stroke: 1.1 }),
    shape(
      '-122,-88! -106,-56 -60,-44 50,-44 92,-58 96,-94 112,-112 134,-100! 130,-92! 116,-94 118,-52 84,-4! -84,-4! -118,-44',
      palette.wood,
      {
        inside: layers(
          line('M-124 -44Q0 -4 124 -44M-110 -26Q0 4 110 -26', { opacity: 0.6 }),
          shape('M18 -2L26 -20L36 -14L46 -26L58 -2Z', palette.ink),
          disc(115, -103, 2.4, palette.ink),
        ),
      },
    ),
    repeat(7, (index) =>
      layers(
        disc(index * 23 - 74, -42, 10, index % 2 ? palette.gold : palette.cinnabar, 1.2),
        disc(index * 23 - 74, -42, 3, palette.cream, 0.9),
      ),
    ),
  );

const PEARL = '#F6E3D6';

const scaledHall = (width: number, height: number, ...carving: Svg[]): Svg =>
  layers(
    shape(box(-width / 2, -height, width, height), PEARL, {
      inside:
        scales({ x: -width / 2, y: -height, width, height }, 5, palette.blush) +
        shadow(box(width * 0.3, -height, width, height)),
      stroke: 1.4,
    }),
    ...carving,
    repeat(width / 7, (index) => disc(index * 7 + 3.5 - width / 2, -height, 3.5, PEARL, 0.9)),
  );

const conch = (colour: Colour): Svg =>
  each([0, 1, 2, 3, 4], (whorl) =>
    place(
      { y: -5 - whorl * (12 - whorl * 0.6), turn: -10 },
      shape(oval(0, 0, 18 - whorl * 3.6, 8 - whorl * 0.6), whorl % 2 ? PEARL : colour, {
        stroke: 1.2,
      }),
    ),
  );

/** The Sea Tsar's, roofed with shells. */
export const palace = (): Svg =>
  layers(
    mirrored(
      at(118, 0, 0.85, coral('#E9836A')),
      place({ x: 62 }, scaledHall(56, 44, lit(-2, -12, 12, 22))),
      place(
        { x: 92 },
        at(0, -70, 1, conch(palette.blush)),
        scaledHall(28, 70, lit(0, -36, 10, 20)),
      ),
      place({ x: 44 }, at(0, -96, 0.9, conch(palette.water)), scaledHall(21, 96, lit(0, -68))),
    ),
    at(0, -146, 0.9, starfish(palette.gold)),
    shape(
      'M-26 -80L-42 -110q-6 -14 7 -17q1 -14 15 -11q8 -13 20 -4q12 -9 20 4q14 -3 15 11q13 3 7 17L26 -80Z',
      palette.blush,
      {
        inside: mirrored(line('M0 -72L35 -127M0 -72L20 -138M0 -72V-142M0 -72L42 -110')),
        stroke: 1.4,
      },
    ),
    disc(0, -94, 11, palette.cream, 1.2),
    scaledHall(
      70,
      82,
      shape(arch(46, 60), palette.gold, { stroke: 1.4 }),
      shape(arch(34, 53), palette.deepWater, { stroke: 1.2 }),
      at(0, -61, 0.9, shell()),
    ),
  );
