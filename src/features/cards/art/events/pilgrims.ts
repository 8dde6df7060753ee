import { disc, layers, place, type Svg, tube } from '@/art/kit';
import { type Colour, palette } from '@/art/palette';
import { face } from '@/art/people/face';
import { detail, piece, tapered } from '../parts/pieces';
import { patch } from '../parts/textures';
import { vignette } from '../vignettes/frame';
import { elder, GREY, villager } from './folk';
import { glitter } from './props';

const bag = (): Svg =>
  layers(
    piece('-10,-66! -30,-62 -38,-42 -28,-30 -12,-36', palette.sand),
    place({ x: -28, y: -44, scale: 0.5 }, patch(palette.cinnabar)),
  );

const wanderer = (cloth: Colour, head: Svg): Svg =>
  layers(
    bag(),
    tapered('28,0 28,-92 33,-102 39,-96', [1.8, 1.8], palette.wood),
    villager({
      cloth,
      head,
      arms: ['18,-50 28,-56', '-13,-46 -2,-38'],
      long: true,
      gear: place({ x: 6, y: -20, scale: 0.6 }, patch(palette.sand)),
    }),
  );

const hooded = (colour: Colour): Svg =>
  piece('-28,24! -32,-10 -18,-34 -6,-50! 18,-32 30,-10 27,24!', colour) +
  face({ hair: GREY, beard: 48 });

const road = (): Svg => detail(tube('-160,10 -40,2 60,2 160,-8', [14, 14]), palette.sand);

const byTheRoad = (): Svg =>
  layers(
    disc(-2, -84, 52, palette.lowSun),
    place({ x: -78, y: 6, scale: 0.88 }, wanderer(palette.plum, hooded(palette.plum))),
    place({ x: 70, y: 4, scale: 0.92 }, wanderer(palette.blue, hooded(palette.blue))),
    place({ x: -4, y: 10, scale: 1.05 }, wanderer(palette.darkWood, elder())),
    glitter(palette.gold, [-106, -62, 0.5], [46, -66, 0.4]),
  );

export const pilgrims = vignette('day', byTheRoad, road);
