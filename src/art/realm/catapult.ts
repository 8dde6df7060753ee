import { box, disc, layers, place, repeat, type Svg } from '../kit';
import { palette } from '../palette';
import { beam, bit, ink } from './parts';
import type { Bearing } from './soldiers';

/** 8 in radius, about its hub. */
export const cartwheel = (turn = 0): Svg =>
  layers(
    disc(0, 0, 8, palette.darkWood, 0.9),
    disc(0, 0, 5.6, palette.sky),
    repeat(3, (spoke) => place({ turn: turn + spoke * 60 }, ink('M0 -6V6', 1.2, palette.darkWood))),
    disc(0, 0, 1.8, palette.gold, 0.7),
  );

/** A stone-thrower on wheels, 54 long and 44 high, aimed to the right. */
export const catapult = ({ colour = palette.cinnabar, stride = 0 }: Bearing = {}): Svg =>
  layers(
    ink('M-14 -30L-18 -12', 0.8),
    bit('M-2 -11L8 -33h5L23 -11h-5L10.5 -28L3 -11Z', palette.wood),
    bit('M11 -12L-19 -35l2.5 -3L14 -15Z', palette.lightWood),
    disc(-20, -40, 4.6, palette.stone, 0.9),
    bit('-27,-41! -14,-36! -18,-32 -25,-34', palette.darkWood),
    beam('M10.5 -33V-45', 0.4),
    bit('11,-45! 23,-42! 11,-38!', colour),
    bit(box(-23, -14, 48, 6), colour, ink('M-23 -11h48', 0.9, palette.gold)),
    place({ x: -13, y: -8 }, cartwheel(stride * 15)),
    place({ x: 15, y: -8 }, cartwheel(stride * 15)),
  );
