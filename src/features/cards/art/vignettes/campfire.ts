import { disc, fill, layers, mirrored, oval, place, rosette, type Svg, tube } from '@/art/kit';
import { palette } from '@/art/palette';
import { detail, piece, stroke, tapered } from '../parts/pieces';
import { fur } from '../parts/textures';
import { bonfire, sword } from '../parts/things';
import { vignette } from './frame';

const pot = (): Svg =>
  layers(
    stroke('M0 -92v12M-15 -66q15 -28 30 0', 1.6),
    piece(
      '-18,-66! 18,-66! 17,-52 0,-44 -17,-52',
      '#4B4A52',
      stroke('M-18 -61h36', 1.4, palette.steel),
    ),
    detail(tube('4,-70 12,-84 6,-100 18,-118', [1, 5, 3, 0]), palette.cream),
  );

const camp = (): Svg =>
  layers(
    fill(oval(0, -2, 84, 14), palette.meadow),
    fill(oval(0, -2, 52, 9), palette.sky),
    mirrored(
      tapered('40,0 38,-92 46,-104', [2.6, 2.2], palette.wood),
      tapered('38,-90 31,-102', [2, 1.6], palette.wood),
    ),
    tapered('-48,-93 48,-93', [2.2, 2.2], palette.wood),
    place({ y: -2, scale: 1.3 }, bonfire()),
    pot(),
    tapered(
      '62,-8 110,-10',
      [9, 9],
      palette.wood,
      fur({ x: 54, y: -20, width: 64, height: 16 }, 10),
    ),
    disc(62, -8, 9, palette.lightWood, 1.4),
    place({ x: -72, y: -40, scale: 1.3, turn: 186 }, sword()),
    place(
      { x: -92, y: -18 },
      disc(0, 0, 20, palette.gold, 1.6),
      disc(0, 0, 16, palette.cinnabar, 1),
      rosette(0, 0, 11),
    ),
    place(
      { x: 84, y: -122, turn: -20 },
      detail('M3 -14A14 14 0 1 0 12 9A12 12 0 0 1 3 -14Z', palette.cream),
    ),
  );

export const campfire = vignette('night', camp);
