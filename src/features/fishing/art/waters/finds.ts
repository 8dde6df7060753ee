import {
  box,
  disc,
  dots,
  each,
  layers,
  line,
  mirrored,
  oval,
  place,
  repeat,
  shadow,
  shape,
  type Svg,
  tube,
  union,
  zigzag,
} from '@/art/kit';
import { type Colour, palette } from '@/art/palette';

export const shell = (colour: Colour = palette.cream): Svg =>
  shape('0,2! -10,-6! -6,-12 0,-14 6,-12 10,-6!', colour, {
    inside: line('M0 2L-6 -13M0 2V-14M0 2L6 -13', { width: 0.7 }),
    stroke: 1,
  });

export const starfish = (colour: Colour): Svg =>
  shape('0,-13! 4,-4 13,-4! 6,3 8,11! 0,6 -8,11! -6,3 -13,-4! -4,-4', colour, {
    inside: dots({ x: -10, y: -10, width: 22, height: 22 }, 4, 0.7, palette.cream),
    stroke: 1.1,
  });

export const sunkenChest = (): Svg =>
  layers(
    shape('M-24 0V-22Q-24 -36 0 -36T24 -22V0Z', palette.darkRed, {
      inside:
        mirrored(shape(box(11, -40, 6, 42), palette.gold, { stroke: 1 })) +
        line('M-24 -19H24', { width: 1.4 }),
      stroke: 1.5,
    }),
    shape(box(-4, -23, 8, 10), palette.gold, { stroke: 1 }),
  );

export const jug = (): Svg =>
  layers(
    shape(tube('8,-34 21,-30 15,-16', [2, 2]), palette.wood, { stroke: 1.1 }),
    shape('-8,0! -17,-14 -8,-29 -10,-39! 10,-39! 8,-29 17,-14 8,0!', '#C4703C', {
      inside:
        line(zigzag(-18, -13, 40, 4), { width: 1.5, colour: palette.cream }) +
        shadow(box(7, -40, 12, 42)),
      stroke: 1.3,
    }),
  );

export const sunkenBell = (): Svg =>
  layers(
    disc(0, -50, 5, palette.ochre, 1.3),
    shape('-27,0! -18,-13 -14,-38 0,-47 14,-38 18,-13 27,0!', palette.gold, {
      inside: line(`M-30 -7H30M-20 -32H20${zigzag(-20, -12, 40, 4)}`) + shadow(box(8, -50, 22, 52)),
      stroke: 1.4,
    }),
  );

export const snag = (colour: Colour): Svg =>
  union(
    [
      tube('0,0 -4,-34 4,-66 -2,-96', [10, 6, 4, 1]),
      tube('-3,-36 -22,-52 -26,-76', [4, 3, 0.6]),
      tube('2,-56 22,-66 32,-86', [3.5, 2.5, 0.6]),
      tube('18,-64 32,-60 42,-66', [2, 0.6]),
    ],
    colour,
    { stroke: 1.1 },
  );

export const anchor = (): Svg =>
  layers(
    union(
      [
        tube('0,-58 0,0', [3, 3.5]),
        tube('-26,-22 -18,-6 0,0 18,-6 26,-22', [1, 4, 4, 4, 1]),
        tube('-15,-47 15,-47', [2.5, 2.5]),
        oval(0, -62, 7),
      ],
      '#6F7F88',
      { stroke: 1.2 },
    ),
    disc(0, -62, 3, palette.ink),
    mirrored(shape('27,-29! 19,-19! 31,-16!', '#6F7F88', { stroke: 1.1 })),
  );

/** Sadko's psaltery, left behind in the Sea Tsar's realm. */
export const gusli = (): Svg =>
  shape('-34,0! -24,-22 0,-34 24,-22 34,0!', palette.lightWood, {
    inside:
      disc(0, -14, 6, palette.darkWood, 1) +
      line(
        repeat(5, (index) => `M${index * 4 - 28} ${-5 - index * 5}h${56 - index * 8}`),
        { width: 0.8, colour: palette.cream },
      ),
    stroke: 1.4,
  });

/** A merchant's ship under a striped sail, 90 wide. */
export const ship = (): Svg =>
  layers(
    line('M0 -8V-78', { width: 1.6 }),
    shape('0,-78! 16,-74! 0,-70!', palette.cinnabar, { stroke: 0.9 }),
    shape('-24,-66! 24,-66! 31,-44 25,-20! -23,-20! -18,-44', palette.cream, {
      inside: each([-14, 2, 18], (x) =>
        shape(tube(`${x - 2},-68 ${x + 4},-44 ${x},-18`, [4, 4]), palette.cinnabar, { stroke: 0 }),
      ),
      stroke: 1.1,
    }),
    shape('-44,-28! -32,-13 0,-11 30,-13 38,-32 48,-30! 42,-24 34,0! -32,0!', palette.wood, {
      stroke: 1.2,
    }),
    repeat(5, (index) =>
      place(
        { x: index * 12 - 24, y: -8 },
        disc(0, 0, 4, index % 2 ? palette.gold : palette.cinnabar, 0.8),
      ),
    ),
  );
