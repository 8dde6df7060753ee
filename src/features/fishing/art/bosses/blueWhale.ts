import { izba } from '@/art/buildings/izba';
import { onionDome } from '@/art/buildings/onionDome';
import { layers, place, scaleInk, shape, type Svg } from '@/art/kit';
import { fir } from '@/art/nature/fir';
import { palette } from '@/art/palette';
import { whaleBody } from '../creatures/whale';
import { glare, teeth } from '../fish/parts';

const village = (): Svg =>
  scaleInk(
    layers(
      place({ x: -5, y: -14, scale: 0.3 }, fir({ height: 80 })),
      place({ x: 52, y: -17, scale: 0.3 }, fir({ height: 70, seed: 2 })),
      place({ x: 36, y: -23, scale: 0.33 }, onionDome({ drum: 30 })),
      place({ x: 14, y: -22, scale: 0.17 }, izba()),
    ),
    0.5,
  );

/** The wonder-whale of the tales, with a village on its back. */
export const blueWhale = (): Svg =>
  layers(
    whaleBody('#3C78BE'),
    village(),
    shape(
      '-14,-10! 4,-22 36,-26 58,-17! 49,-15 42,-19 32,-16 22,-19 12,-14 2,-15 -4,-10',
      palette.moss,
      { stroke: 1.2 },
    ),
    teeth({ x: 33, y: 9, count: 4, length: 4.5, gap: 4, turn: 3 }),
    teeth({ x: 49, y: 10, count: 3, length: 4.5, gap: 4, turn: -17 }),
    glare({ x: 36, y: -3 }, 1.3),
  );
