import { box, disc, each, fill, layers, limb, oval, place, type Svg } from '@/art/kit';
import { type Colour, palette } from '@/art/palette';
import { bit, ink } from '@/art/realm/parts';
import { BANDIT_PURPLE } from '../colours';

/** 32 high, with a club on his shoulder, facing right. */
export const bandit = (shirt: Colour): Svg =>
  layers(
    bit(limb('5,-14 -4,-21 -10,-26', [0.8, 1.4, 3]), palette.lightWood),
    bit('M-4.4 -8h3.4v6l2 2h-5.4ZM1 -8h3.4v6l2.4 2H1Z', palette.darkWood),
    bit(
      '-6.5,-6.5! -5.5,-17 0,-20 5.5,-17 6.5,-6.5! 0,-5.6',
      shirt,
      fill(box(-7, -11.6, 14, 2), palette.gold),
    ),
    disc(1, -22.6, 4, palette.skin, 0.8),
    fill('-3,-22.6! 1.4,-21 5,-22! 4.6,-17.6 2,-14.6! -2,-18', palette.ink),
    fill(oval(0.8, -23.2, 0.6) + oval(3.4, -23.2, 0.6), palette.ink),
    bit('-3.4,-25! -3.6,-29 -7,-30! -1,-32 3.6,-29 5,-25!', BANDIT_PURPLE),
    disc(5.4, -13.6, 1.7, palette.skin, 0.7),
  );

/** Nightingale the Robber from the waist up, whistling through his fingers. */
export const nightingale = (): Svg =>
  layers(
    bit('-11,0! -9,-11 0,-15 9,-11 11,0!', palette.cinnabar, ink('M0 -12V0', 1.4, palette.gold)),
    bit(oval(0, -18, 7.6, 6.6), palette.skin),
    fill(oval(-4.6, -16.4, 2) + oval(4.6, -16.4, 2), palette.blush),
    ink('M-5 -21l3.4 1.4M5 -21l-3.4 1.4', 1.1),
    ink('M-1 -16.4q-6 -1 -8 6M1 -16.4q6 -1 8 6', 1.1),
    fill(oval(0, -14.4, 1.3), palette.ink),
    each([false, true], (flip) =>
      place(
        { flip },
        bit(limb('9,-10 12.5,-5 4,-11.5', [2.4, 2.2, 1.6]), palette.cinnabar),
        disc(3, -12.4, 1.7, palette.skin, 0.7),
      ),
    ),
    bit('-7,-23! -3,-29 2,-35! 4,-28 7,-23!', BANDIT_PURPLE),
    bit(limb('-7,-23.4 7,-23.4', [1.6, 1.6]), palette.ochre),
    ink(
      'M11 -17q8 0 13 -5t-3 -4M12 -13q11 2 18 -2t-1 -5M-11 -17q-8 0 -13 -5t3 -4',
      1.1,
      palette.cream,
    ),
  );
