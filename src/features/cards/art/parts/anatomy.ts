import {
  box,
  disc,
  fill,
  layers,
  limb,
  mirrored,
  nib,
  oval,
  place,
  polygon,
  repeat,
  scales,
  shadow,
  shape,
  type Svg,
  union,
} from '@/art/kit';
import { type Colour, palette } from '@/art/palette';
import { range } from '@/core/collections';
import { lerp, type Point } from '@/core/geometry';
import { detail, piece, stroke, trim } from './pieces';
import { plaid } from './textures';

export const EYE_YELLOW = '#F9DC5C';
export const BONE = '#EFE6CC';

/** A round eye that looks to the left. */
export const roundEye = (radius: number, colour: Colour = EYE_YELLOW): Svg =>
  layers(
    disc(0, 0, radius, colour, nib.prop),
    disc(-radius * 0.25, 0, radius * 0.48, palette.ink),
    disc(-radius * 0.42, -radius * 0.22, radius * 0.16, palette.cream),
  );

/** An angry eye, 20 wide, whose low corner is on the left. */
export const slitEye = (colour: Colour = EYE_YELLOW): Svg =>
  layers(
    detail('-10,3! -2,-5 10,-6! 7,3 -1,6', colour, fill(oval(0, 0, 2, 6), palette.ink)),
    stroke('M-12 1Q-3 -8 12 -8', 2.4),
  );

/** Two angry eyes under bushy brows. */
export const glare = (brows: Colour, colour: Colour = EYE_YELLOW): Svg =>
  mirrored(place({ x: 14 }, slitEye(colour)), detail('2,-1! 10,-15 33,-21! 26,-9 13,-7', brows));

/** A row of pointed teeth that hang from a line, or rise from it if `length` is below zero. */
export function teeth(from: Point, to: Point, count: number, length: number): Svg {
  const points = range(count * 2 + 1).map((index) => ({
    x: lerp(from.x, to.x, index / count / 2),
    y: lerp(from.y, to.y, index / count / 2) + (index % 2) * length,
  }));
  return shape(polygon(points), palette.cream, { stroke: 0.9 });
}

export const fist = (colour: Colour = palette.skin): Svg =>
  layers(
    piece('-10,-6 -2,-11 9,-8 11,2 7,10 -5,10 -11,4', colour),
    stroke('M2 -4h8M2 1h9M2 6h6M-6 -4q5 -3 8 0'),
  );

const FINGERS = [
  '-6,-3 -12,-18 -22,-24',
  '-8,-2 -24,-12 -37,-9',
  '-8,1 -26,0 -37,8',
  '-6,3 -19,11 -24,22',
];

/** A grasping hand that reaches left from its wrist. */
export const claw = (colour: Colour): Svg =>
  union([oval(-5, 0, 10, 8), ...FINGERS.map((finger) => limb(finger, [4, 3.2, 0.6]))], colour, {
    stroke: 1.4,
  });

/** With its curled toe to the right, 54 high. */
export const boot = (colour: Colour): Svg =>
  piece(
    '-14,-48! 14,-55! 11,-25 21,-15 36,-19! 29,-4 9,0! 1,-4! -1,0! -15,0! -12,-22',
    colour,
    shadow(box(-20, -60, 12, 62)),
    trim('-16,-43 0,-46 16,-51', 3.5, palette.gold),
    stroke('M-4 -26q8 2 6 9q-5 3 -6 -2', 1, palette.gold),
  );

/** A bast shoe under a cross-gartered shin, with its toe to the left. */
export const bastShoe = (): Svg =>
  layers(
    piece(
      '-9,-44! 11,-44! 9,-10! -8,-10!',
      palette.cream,
      stroke('M-10 -42l21 10l-21 10l21 10M11 -42l-21 10l21 10l-21 10', 1, palette.darkWood),
    ),
    piece(
      '-28,-3 -22,-13 -8,-15 10,-14! 13,-4 9,0! -20,0',
      palette.lightWood,
      place({ turn: 40 }, plaid({ x: -40, y: -30, width: 60, height: 60 }, 5)),
    ),
  );

/** A feather that points up from its quill. */
export const plume = (length: number, colour: Colour, tip: Colour): Svg =>
  detail(
    `0,0! -9,${-length * 0.55} -7,${-length * 0.86} 0,${-length}! 8,${-length * 0.8} 8,${-length * 0.45}`,
    colour,
    fill(oval(0, -length, 14, length * 0.2), tip),
    stroke(`M0 0V${-length * 0.86}`, 0.7, tip),
  );

/** A wing spread up and to the right of its shoulder. */
export const wing = (colour: Colour, tip: Colour): Svg =>
  layers(
    repeat(8, (index) =>
      place(
        { x: 14 - index, y: -44 + index * 6, turn: 14 + index * 9 },
        plume(92 - index * 5, colour, tip),
      ),
    ),
    piece(
      '-12,6 -10,-30 6,-62 20,-76! 32,-52 42,-26 34,0 12,12',
      colour,
      scales({ x: -14, y: -70, width: 60, height: 86 }, 6, tip),
    ),
  );

/** 40 wide, turned a little to the left. */
export const skull = (eyes: Colour): Svg =>
  layers(
    piece(
      '-13,12! 11,12! 10,26 -2,30 -13,26',
      BONE,
      stroke('M-13 20H11M-8 14v11M-3 14v12M2 14v12M7 14v10'),
    ),
    piece(
      '-20,-8 -13,-22 4,-24 19,-15 21,2 12,12! 10,18! -14,18! -15,11! -21,5',
      BONE,
      shadow('8,-26 14,-4 6,20! 30,20! 30,-26!'),
      stroke('M-9 13v5M-4 13v5M1 13v5M6 13v5M2 -24l-2 7l4 4'),
    ),
    fill('-18,-7! -5,-3! -7,4 -16,3', palette.ink),
    fill('0,-3! 14,-8! 12,3 3,4', palette.ink),
    disc(-11, 0, 2.2, eyes),
    disc(6, 0, 2.2, eyes),
    fill('-3,4! 0,11! -7,11!', palette.ink),
  );
