import { logWall } from '@/art/buildings/logWall';
import { layers, oval, place, shadow, standing, tube } from '@/art/kit';
import { palette } from '@/art/palette';
import { bit, ink } from '@/art/realm/parts';
import { sized } from '../sized';

export const well = sized(1, standing(92, 76, 6), () =>
  layers(
    shadow(oval(-20, 1, 20, 4) + oval(14, 0, 8, 2.5)),
    bit(tube('14,0 13,-24 14,-44', [3, 2]), palette.darkWood),
    bit(tube('40,-18 12,-44 -22,-72', [2.6, 1.2]), palette.lightWood),
    bit(oval(38, -19, 6, 5), palette.stone),
    ink('M-22 -72V-34'),
    bit('M-27 -34h10l-1.5 9h-7Z', palette.steel),
    place({ x: -22, scale: 0.75 }, logWall({ width: 36, height: 24 })),
  ),
);
