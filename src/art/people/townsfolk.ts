import { disc, fill, layers, limb, line, oval, place, shape, type Svg } from '../kit';
import { type Colour, palette } from '../palette';

const THIN = { stroke: 0.9 };

const head = (): Svg =>
  layers(
    disc(0.5, -27, 4.4, palette.skin, 0.9),
    fill(oval(0.4, -27.4, 0.6) + oval(3, -27.4, 0.6), palette.ink),
    disc(-1, -25.4, 1, palette.blush),
  );

const sleeve = (spine: string, colour: Colour): Svg => shape(limb(spine, [1.9, 2.1]), colour, THIN);

const boot = (): Svg => shape('-2,-10! 2,-10! 2,-3! 5,-2 5,0! -2,0!', palette.darkWood, THIN);

/** A man in a belted shirt and a cap, 38 high, walking to the right. */
export const townsman = (shirt: Colour = palette.blue): Svg =>
  layers(
    place({ x: -3.5, turn: 14 }, boot()),
    place({ x: 3.5, turn: -10 }, boot()),
    sleeve('3,-20 7,-14', shirt),
    shape('-7,-8! -4.5,-21 0,-23 4.5,-21 7,-8! 0,-7', shirt, THIN),
    line('M-5.5 -13.5H5.5', { width: 1.5, colour: palette.gold }),
    sleeve('-2.5,-20 -6,-16 -6,-13', shirt),
    head(),
    shape('-3,-24.5! 1,-24.5 5,-25! 2.5,-19.5!', palette.ochre, { stroke: 0.7 }),
    shape('-4.5,-30! -3,-36 2,-37 5,-30!', palette.cinnabar, THIN),
    shape(limb('-3.5,-30.3 4.5,-30.3', [1.4, 1.4]), palette.darkWood, { stroke: 0.7 }),
  );

/** A woman in a sarafan and a kokoshnik, 38 high, walking to the right. */
export const townswoman = (sarafan: Colour = palette.cinnabar): Svg =>
  layers(
    sleeve('3,-20 7,-15', palette.cream),
    shape('-10,-1! -6,-12 -3.5,-22! 3.5,-22! 6,-12 9,-1! 0,0.5', sarafan, THIN),
    line('M1.5 -21L2.5 -1M-8.5 -3.5Q0 -2 8 -3.5', { width: 1.3, colour: palette.gold }),
    sleeve('-3,-20 -5,-15 -1,-13', palette.cream),
    shape('-6,-25! -6.5,-32 0.5,-38! 7,-32 6,-25!', sarafan, THIN),
    disc(0.5, -34, 1, palette.gold),
    head(),
  );
