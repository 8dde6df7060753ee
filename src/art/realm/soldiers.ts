import {
  box,
  disc,
  fill,
  layers,
  limb,
  oval,
  place,
  rosette,
  scaleInk,
  scales,
  shadow,
  type Svg,
} from '../kit';
import { type Colour, palette } from '../palette';
import { beam, bit, hatch, ink } from './parts';

export interface Bearing {
  readonly colour?: Colour;
  /** From −1 to 1: which leg is ahead, and how far. */
  readonly stride?: number;
}

/** A leg from the knee down, in a boot with a curled toe. */
export const boot = (): Svg =>
  bit('-2,0! 2,0! 1.8,4! -1.8,4!', palette.blue) +
  bit('-2.1,3.6! 2.3,2.8! 1.8,7.2 4,8 6,6.8! 4.8,10! -2,10!', palette.darkRed);

const legs = (stride: number): Svg =>
  place({ x: -2, y: -10, turn: 24 * stride }, boot()) +
  place({ x: 2, y: -10, turn: -24 * stride }, boot());

const beardedHead = (hair: Colour = palette.ochre): Svg =>
  layers(
    bit(
      '-3,-31 2,-32 4.6,-29.5 4.7,-27.8! 5.8,-26! 4.6,-25.4! 3,-22.6 -2,-23 -3.6,-27',
      palette.skin,
    ),
    disc(0.6, -26.2, 1.1, palette.blush),
    fill(oval(2.4, -28, 0.7, 0.55), palette.ink),
    bit(
      '-3,-27.4! -1.4,-25 2,-24.8 4.8,-25.2! 5,-22 3.4,-18.6! -1,-21 -3.2,-24',
      hair,
      hatch('M0 -24l1.6 4M2.4 -24l0.8 4'),
    ),
  );

/** A spired helmet, with mail that hangs over the neck. */
const helmet = (): Svg =>
  layers(
    bit('-4.6,-30! -1.8,-30! -2,-25 -1.4,-21.6! -6,-22!', palette.stone),
    bit(
      '-4.8,-29.8! -3.8,-33.6 -0.8,-36.4 0.3,-41! 1.4,-36.4 4.4,-33.6 5.4,-29.8!',
      palette.steel,
      shadow('0.3,-41! -1.6,-33 -1.6,-29! -6,-29! -6,-41!'),
    ),
    bit(box(-5, -31, 10.6, 1.7), palette.gold),
  );

/** A warrior from the hips up, for standing or for sitting on a horse. */
export const mailedTorso = (colour: Colour): Svg =>
  layers(
    bit('-3,-23! -8,-17 -12,-6.5! -7,-7.5 -2,-7!', colour, hatch('M-5 -19l-4 12')),
    bit(
      '-6,-11! 6,-11! 7.2,-6.4! 0,-5.6 -7.2,-6.4!',
      colour,
      ink('M-7 -6.8q7 1.2 14 0', 1.2, palette.gold),
    ),
    bit(
      '-6.2,-9! -4.4,-14! -5,-20.5 0,-23 5,-20.5 4.4,-14! 6.2,-9! 0,-8.2',
      palette.steel,
      scales({ x: -8, y: -23, width: 16, height: 16 }, 1.5),
      fill(box(-5, -14.6, 10, 1.6), palette.gold),
    ),
    bit(limb('2,-19.5 4.6,-16 7.6,-16.6', [2, 1.7, 1.4]), colour),
    beardedHead(),
    helmet(),
  );

const SHIELD = '0,-8 5.4,-4.5 4,3 0,10! -4,3 -5.4,-4.5';

/** A drop-shaped shield, 11 wide. */
export const shield = (colour: Colour): Svg =>
  layers(
    bit(SHIELD, palette.gold),
    place({ y: -0.2, scale: 0.78 }, fill(SHIELD, colour)),
    fill('0,1.6! 1,3.4! 0,6! -1,3.4!', palette.gold),
    place({ y: -2.2 }, scaleInk(rosette(0, 0, 3.2, { petal: palette.cream, petals: 6 }), 0.4)),
  );

/** 50 long, standing on its butt. */
export const spear = (): Svg =>
  beam('M0 0V-42', 0.8, palette.lightWood) + bit('0,-51! 2.2,-44 0,-41! -2.2,-44', palette.steel);

/** 51 high with his spear, facing right. */
export const spearman = ({ colour = palette.cinnabar, stride = 0 }: Bearing = {}): Svg =>
  layers(
    place({ x: 8, y: -1, turn: 3 }, spear()),
    legs(stride),
    mailedTorso(colour),
    disc(8.8, -16.8, 1.8, palette.skin, 0.8),
    place({ x: -2.4, y: -13, scale: 0.85 }, shield(colour)),
  );

export const archer = ({ colour = palette.cinnabar, stride = 0 }: Bearing = {}): Svg =>
  layers(
    place(
      { x: -5, y: -18, turn: -22 },
      ink('M-1.4 -6v-6M1.4 -6v-7', 1.6, palette.cream),
      bit(box(-2.5, -7, 5, 14), palette.darkWood),
    ),
    legs(stride),
    bit(
      '-7.4,-7! -4.4,-14! -5,-20.5 0,-23 5,-20.5 4.4,-14! 7.4,-7! 0,-6',
      palette.green,
      ink('M-7 -7.6q7 1.2 14 0M2 -21V-7', 1.1, palette.gold),
      fill(box(-5, -14.8, 10, 1.8), colour),
    ),
    beardedHead(palette.darkWood),
    bit('-4.5,-30! -7,-39! 1,-36.5 5.5,-30!', colour),
    bit(limb('-3.6,-30.4 4.6,-30.4', [1.3, 1.3]), palette.lightWood),
    ink('M9 -34L3 -19L9 -4', 0.6),
    beam('9,-34 13,-28 14.5,-19 13,-10 9,-4', 1.2, palette.gold),
    bit(limb('0,-19 12,-19', [2.1, 1.7]), palette.green),
    ink('M2 -19.4H17', 0.7),
    disc(14, -19, 1.8, palette.skin, 0.8),
    bit(limb('-2,-19.5 -6,-17.4 1,-18.4', [2, 1.9, 1.4]), palette.green),
    disc(2.6, -18.8, 1.6, palette.skin, 0.8),
  );
