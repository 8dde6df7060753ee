import { each, layers, mirrored, place, type Svg } from '@/art/kit';
import { fir } from '@/art/nature/fir';
import { flyAgaric } from '@/art/nature/flyAgaric';
import { palette } from '@/art/palette';
import { slitEye } from '../parts/anatomy';
import { detail } from '../parts/pieces';
import { henHut, waystone } from '../lands/props';
import { vignette } from './frame';

const watchingEyes = (x: number, y: number): Svg =>
  place({ x, y, scale: 0.3 }, mirrored(place({ x: 14 }, slitEye())));

const wayIn = (): Svg =>
  layers(
    detail('-60,24! -44,-2 -14,-20 -12,-36! 24,-36! 20,-16 10,2 30,24!', palette.sand),
    place({ x: 6, y: -34, scale: 0.62 }, henHut()),
    each(
      [
        [-56, -26, 104],
        [64, -26, 112],
        [-88, -14, 132],
        [98, -12, 128],
      ] as const,
      ([x, y, height], seed) =>
        place({ x, y }, fir({ height, seed, colour: seed < 2 ? palette.fir : palette.darkFir })),
    ),
    watchingEyes(-88, -48),
    watchingEyes(98, -60),
    place({ x: 52, y: 6, scale: 0.55 }, waystone()),
    place({ x: -84, y: 10, scale: 0.8 }, flyAgaric()),
    place({ x: -66, y: 12, scale: 0.5, turn: 10 }, flyAgaric()),
  );

export const forestEdge = vignette('dusk', wayIn);
