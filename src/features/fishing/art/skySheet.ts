import {
  box,
  disc,
  type Drawing,
  each,
  fill,
  layers,
  repeat,
  type Sheet,
  type Svg,
} from '@/art/kit';
import { type Colour, palette } from '@/art/palette';
import { seededRandom } from '@/core/random';
import type { TimeOfDay } from '../content/sky';
import { glint } from './fish/parts';
import { layer, TILE, tile } from './waters/strips';

const HEIGHT = 360;

function stars(): Svg {
  const random = seededRandom('stars');
  return repeat(70, (index) => {
    const spot = { x: 10 + index * 11.2, y: random.between(8 - HEIGHT, -110) };
    return index % 4
      ? disc(spot.x, spot.y, 1, palette.paper)
      : glint(spot, random.between(3.5, 6), palette.sky);
  });
}

const sky = ([highest, ...lower]: readonly [Colour, ...Colour[]], lights?: () => Svg): Drawing =>
  tile(-HEIGHT, 0, () =>
    layers(
      fill(box(0, -HEIGHT, TILE, HEIGHT), highest),
      each(lower, (colour, index) =>
        layer({ colour, y: -262 + index * 44, swell: 4, crests: 2, phase: index * 2 }),
      ),
      lights?.(),
    ),
  );

export const skySheet: Sheet<TimeOfDay> = {
  dawn: sky(['#B4BDCB', '#D8C8C8', '#F2CDBB', '#F8D7AE', '#FBE7B4']),
  day: sky([palette.zenith, palette.highSky, palette.sky, palette.lowSky, palette.horizon]),
  dusk: sky(['#7C7898', '#AC8793', '#D8957C', palette.lowSun, '#F3BE6E']),
  night: sky(['#18233F', '#1E2D4E', '#26395C', '#30476A', '#3E5876'], stars),
};
