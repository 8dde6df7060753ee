import { onionDome } from '@/art/buildings/onionDome';
import {
  box,
  disc,
  each,
  fill,
  layers,
  line,
  oval,
  place,
  repeat,
  shape,
  type Svg,
  tube,
} from '@/art/kit';
import { palette } from '@/art/palette';
import { at } from './strips';

// What stands on each water's further shore, with its foot on the origin.

const logs = (height: number): Svg =>
  line(
    repeat(Math.floor(height / 5), (row) => `M-50 ${-5 - row * 5}h100`),
    { opacity: 0.4, width: 0.8 },
  );

const sail = (): Svg =>
  layers(
    shape(box(0, -44, 12, 34), palette.cream, {
      stroke: 1,
      inside: line('M6 -44v34' + repeat(4, (bar) => `M0 ${-37 + bar * 7}h12`), {
        width: 0.7,
        opacity: 0.6,
      }),
    }),
    line('M0 0V-46', { width: 1.8 }),
  );

export const windmill = (): Svg =>
  layers(
    shape('M-21 2L-12 -56H12L21 2Z', palette.wood, { inside: logs(56), stroke: 1.2 }),
    shape('M-5 2V-12a5 5 0 0 1 10 0V2Z', palette.darkWood, { stroke: 1 }),
    shape('-18,-54! -10,-68 0,-78! 10,-68 18,-54!', palette.cinnabar, { stroke: 1.2 }),
    each([35, 125, 215, 305], (turn) => place({ y: -58, turn }, sail())),
    disc(0, -58, 3.5, palette.gold, 1),
  );

const shingledDome = (x: number, y: number, scale: number): Svg =>
  at(x, y, scale, onionDome({ colour: palette.steel }));

const keel = (x: number, y: number): Svg =>
  place(
    { x, y },
    shape('-14,0! -15,-8 -7,-15 0,-22! 7,-15 15,-8 14,0!', palette.lightWood, {
      stroke: 1.1,
      inside: disc(0, -8, 3, palette.cinnabar, 0.8),
    }),
  );

/** A log church of the northern lakes. */
export const chapel = (): Svg =>
  layers(
    shingledDome(0, -76, 0.36),
    shape('M-15 -48L-3 -80H3L15 -48Z', palette.darkWood, {
      stroke: 1.1,
      inside: line('M0 -80L-6 -48M0 -80L6 -48', { colour: palette.lightWood, width: 0.8 }),
    }),
    shape(box(-15, -50, 30, 52), palette.wood, { inside: logs(50), stroke: 1.2 }),
    each([-28, 28], (x) =>
      layers(
        shingledDome(x, -42, 0.27),
        shape(box(x - 13, -24, 26, 26), palette.wood, { inside: logs(24), stroke: 1.2 }),
        keel(x, -24),
        shape(box(x - 3, -17, 6, 8), palette.gold, { stroke: 0.9 }),
      ),
    ),
    shape('M-6 2V-13a6 6 0 0 1 12 0V2Z', palette.cinnabar, { stroke: 1 }),
    shape(box(-3, -41, 6, 9), palette.gold, { stroke: 0.9 }),
  );

const skull = (): Svg =>
  layers(
    fill(oval(0, -6, 14), palette.gold, 0.25),
    shape('-4,4! -4,0! -8,-6 -5,-13 5,-13 8,-6 4,0! 4,4!', palette.cream, { stroke: 1 }),
    each([-3.2, 3.2], (x) => disc(x, -6, 2.2, '#F08C42', 0.8)),
    line('M-1.4 1v3M1.4 1v3', { width: 0.7 }),
  );

/** Baba Yaga's fence, whose skulls light the night. */
export const skullFence = (): Svg =>
  layers(
    line('M-62 -10L62 -14M-60 -24L60 -22', { width: 2.5, colour: palette.darkWood }),
    repeat(9, (index) => {
      const height = index % 2 ? 46 + (index % 3) * 7 : 34;
      return place(
        { x: index * 14 - 56, turn: ((index * 5) % 7) * 2 - 6 },
        shape(`M-3 2V${6 - height}L0 ${-height}L3 ${6 - height}V2Z`, palette.wood, { stroke: 1 }),
        index % 2 === 1 && place({ y: 2 - height }, skull()),
      );
    }),
  );

const BOUGHS = [
  [0, -104],
  [-24, -94],
  [24, -95],
  [-40, -75],
  [41, -76],
  [-14, -76],
  [15, -78],
] as const;

const foliage = (colour: typeof palette.green | typeof palette.moss): Svg =>
  shape(
    'M-19 7a7 7 0 0 1 0 -13a8 8 0 0 1 12 -6a8 8 0 0 1 14 0a8 8 0 0 1 12 6a7 7 0 0 1 0 13a9 7 0 0 1 -13 3a9 7 0 0 1 -12 0a9 7 0 0 1 -13 -3Z',
    colour,
    {
      stroke: 1.1,
      inside:
        line('M-12 0q3 4 6 0M-2 -5q3 4 6 0M6 2q3 4 6 0', { width: 0.8, opacity: 0.5 }) +
        disc(0, 5, 1.6, palette.gold),
    },
  );

/** The green oak by the sea, with its golden chain. */
export const chainedOak = (): Svg =>
  layers(
    each([-1, 1], (side) =>
      shape(tube(`0,-46 ${side * 16},-58 ${side * 34},-72`, [4, 2]), palette.darkWood, {
        stroke: 1,
      }),
    ),
    shape('-17,-12! -9,-24 -7,-48 -8,-76! 8,-76! 7,-48 9,-24 18,-12!', palette.darkWood, {
      stroke: 1.2,
    }),
    each([-26, -38, -50], (y) =>
      repeat(5, (link) => disc(link * 4.4 - 8.8, y + 3 - link * 1.7, 2.3, palette.gold, 0.7)),
    ),
    each(BOUGHS, ([x, y], index) =>
      place({ x, y }, foliage(index > 4 || index === 0 ? palette.moss : palette.green)),
    ),
    shape('-72,2! -50,-10 0,-17 48,-11 74,2!', palette.sand, {
      stroke: 1.2,
      inside: shape('-52,-6! -24,-8 0,-5 26,-9 50,-7! 40,-24! -40,-24!', palette.moss, {
        stroke: 0.9,
      }),
    }),
  );

/** An iceberg that the sea has worn through. */
export const iceArch = (): Svg =>
  shape(
    'M-76 2L-66 -40L-48 -52L-40 -84L-22 -74L-2 -96L20 -76L44 -80L56 -44L68 -34L76 2H32L26 -30L18 -42L14 -30L8 -50L0 -38L-6 -52L-14 -34L-20 -44L-30 -26L-34 2Z',
    '#EAF4F2',
    {
      stroke: 1.2,
      inside:
        fill(
          'M-2 -96L6 -66L34 -52L46 2H80V-84ZM-40 -84L-44 -44L-52 2H-30L-28 -56L-22 -74Z',
          '#A9CBD9',
        ) + line('M-60 -30l6 10M52 -56l-8 -8M-12 -66l8 -10', { opacity: 0.35 }),
    },
  );
