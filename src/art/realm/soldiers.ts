import { box, disc, fill, layers, limb, oval, place, scales, type Svg } from '../kit';
import { type Colour, palette } from '../palette';
import { beam, bit, ink } from './parts';

export interface Bearing {
  readonly colour?: Colour;
  /** From −1 to 1: which leg is ahead, and how far. */
  readonly stride?: number;
}

const boot = (): Svg => bit('-2,0! 2,0! 2,7! 5.5,8 5,10! -2,10!', palette.darkRed);

const legs = (stride: number): Svg =>
  place({ x: -2, y: -10, turn: 24 * stride }, boot()) +
  place({ x: 2, y: -10, turn: -24 * stride }, boot());

const beardedHead = (hair: Colour = palette.ochre): Svg =>
  layers(
    disc(0.5, -27, 4.6, palette.skin, 0.9),
    fill(oval(0.8, -27.2, 0.65) + oval(3.3, -27.2, 0.65), palette.ink),
    bit('-3.6,-25.5! 1,-24.6 5,-25! 2,-19.5!', hair),
  );

const helmet = (): Svg =>
  layers(
    bit('-5,-29.5! -3.8,-34 0.5,-40.5! 4.8,-34 6,-29.5!', palette.steel),
    ink('M-4.4 -30.2H5.4', 1.2, palette.gold),
  );

/** A warrior from the hips up, for standing or for sitting on a horse. */
export const mailedTorso = (colour: Colour): Svg =>
  layers(
    bit('-3,-23! -9,-16 -11,-7! -2,-9!', colour),
    bit(
      '-6.5,-8! -5,-21 0,-23 5,-21 6.5,-8! 0,-7',
      palette.steel,
      scales({ x: -8, y: -23, width: 16, height: 16 }, 1.8),
    ),
    beardedHead(),
    helmet(),
  );

/** A drop-shaped shield, 11 wide. */
export const shield = (colour: Colour): Svg =>
  bit('0,-8 5.4,-4.5 4,3 0,10! -4,3 -5.4,-4.5', colour) + disc(0, -2, 1.9, palette.gold);

/** 50 long, standing on its butt. */
export const spear = (): Svg =>
  beam('M0 0V-42', 0.8, palette.lightWood) + bit('0,-51! 2.2,-44 0,-41! -2.2,-44', palette.steel);

/** 51 high with his spear, facing right. */
export const spearman = ({ colour = palette.cinnabar, stride = 0 }: Bearing = {}): Svg =>
  layers(
    place({ x: 8, y: -1, turn: 3 }, spear()),
    legs(stride),
    mailedTorso(colour),
    disc(8.5, -18, 2, palette.skin, 0.8),
    place({ x: 0, y: -13.5, scale: 0.9 }, shield(colour)),
  );

export const archer = ({ colour = palette.cinnabar, stride = 0 }: Bearing = {}): Svg =>
  layers(
    place(
      { x: -5, y: -18, turn: -22 },
      ink('M-1.4 -6v-6M1.4 -6v-7', 1.6, palette.cream),
      bit(box(-2.5, -7, 5, 14), palette.darkWood),
    ),
    legs(stride),
    bit('-7,-7! -5,-21 0,-23 5,-21 7,-7! 0,-6', palette.green),
    ink('M-5.4 -13H5.4', 1.5, palette.gold),
    beardedHead(palette.darkWood),
    bit('-4.5,-30! -7,-39! 1,-36.5 5.5,-30!', colour),
    bit(limb('-3.6,-30.4 4.6,-30.4', [1.3, 1.3]), palette.lightWood),
    ink('M9 -34L3 -19L9 -4', 0.6),
    beam('9,-34 13,-28 14.5,-19 13,-10 9,-4', 1.2, palette.gold),
    bit(limb('0,-19 12,-19', [2.1, 1.7]), palette.green),
    disc(14, -19, 1.9, palette.skin, 0.8),
  );
