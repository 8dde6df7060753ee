import { dots, each, layers, oval, place, shadow, type Svg } from '@/art/kit';
import { cloud } from '@/art/nature/cloud';
import { palette } from '@/art/palette';
import { piece, stroke } from '../parts/pieces';
import { vignette } from '../vignettes/frame';
import { elder, GREY, inKerchief, villager } from './folk';

const HAULING = ['22,-54 36,-52', '10,-48 32,-46'] as const;

const leaf = (): Svg =>
  piece(
    '0,0! -7,-24 -14,-34! -11,-40 -15,-50 0,-68! 15,-50 11,-40 14,-34! 7,-24',
    palette.green,
    stroke('M0 0V-60M0 -30l-8 -8M0 -30l8 -8M0 -44l-7 -7M0 -44l7 -7', 1, palette.meadow),
  );

const root = (): Svg =>
  layers(
    each([-78, -40, -8, 26], (turn) => place({ y: -54, turn }, leaf())),
    piece(
      '0,8 -34,-4 -43,-32 -24,-55 0,-58 24,-55 43,-32 34,-4',
      palette.gold,
      shadow(oval(40, -14, 20, 44)),
      stroke('M-30 -34q10 5 22 4M-4 -20q14 2 26 -4M-22 -12q8 4 14 3M4 -44q10 1 18 -2', 1),
    ),
    piece(
      '-52,10! -40,-4 -16,0 12,-2 40,-5 52,10!',
      palette.darkWood,
      dots({ x: -46, y: 2, width: 96, height: 8 }, 8, 1, palette.sand),
    ),
  );

const household = (): Svg =>
  layers(
    place({ x: -46, y: -122, scale: 0.45 }, cloud()),
    place({ x: 66 }, root()),
    place(
      { x: -2, y: 6, turn: -16 },
      villager({
        cloth: palette.cinnabar,
        head: elder(),
        arms: ['22,-58 34,-54', '10,-50 34,-46'],
      }),
    ),
    place(
      { x: -48, y: 6, turn: -14, scale: 0.92 },
      villager({
        cloth: palette.blue,
        head: inKerchief(palette.gold, GREY),
        arms: HAULING,
        long: true,
      }),
    ),
    place(
      { x: -88, y: 6, turn: -14, scale: 0.72 },
      villager({
        cloth: palette.plum,
        head: inKerchief(palette.cinnabar, palette.gold),
        arms: HAULING,
        long: true,
      }),
    ),
  );

export const turnip = vignette('day', household);
