import { seededRandom } from '@/core/random';
import { centred, layers, line, puff, shape } from '@/art/kit';
import { palette } from '@/art/palette';
import { sized } from '../sized';

export const smoke = sized(1, centred(26), () =>
  layers(
    shape(
      puff({ x: 0, y: 0, radiusX: 9, radiusY: 7, bumps: 6 }, seededRandom('smoke')),
      palette.cream,
      { stroke: 0.9, ink: palette.darkWood },
    ),
    line('M-4 2a4 4 0 1 1 5 1', { width: 0.7, colour: palette.darkWood }),
  ),
);
