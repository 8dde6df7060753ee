import { gable } from '@/art/buildings/gable';
import { logWall } from '@/art/buildings/logWall';
import { box, disc, layers, mirrored, place, scales, type Svg } from '@/art/kit';
import { birch } from '@/art/nature/birch';
import { bush } from '@/art/nature/bush';
import { flyAgaric } from '@/art/nature/flyAgaric';
import { palette } from '@/art/palette';
import { detail, piece } from '../parts/pieces';
import { vignette } from '../vignettes/frame';
import { foxHead, frogHead, hareHead, mouseHead } from './beasts';
import { wisp } from './props';

const lodger = (head: Svg): Svg =>
  layers(
    mirrored(detail(box(15, -28, 8, 28), palette.blue), disc(19, -14, 1.8, palette.cream)),
    detail(box(-15, -30, 30, 30), palette.sky),
    place({ y: -11 }, head),
    detail(box(-19, 0, 38, 4), palette.cream),
  );

const littleHouse = (): Svg =>
  layers(
    place({ x: -92, y: -14, scale: 0.8 }, birch()),
    place({ x: 30, y: -122, scale: 0.55, turn: 40 }, wisp()),
    detail(box(22, -122, 13, 30), palette.cream),
    place({ y: 4 }, logWall({ width: 116, height: 56 })),
    place({ y: -52 }, logWall({ width: 70, height: 48, colour: palette.lightWood })),
    mirrored(
      piece(
        '34,-68! 52,-66! 70,-48! 34,-48!',
        palette.cinnabar,
        scales({ x: 30, y: -68, width: 44, height: 22 }, 4),
      ),
    ),
    place({ y: -100 }, gable({ width: 74, height: 36, planks: palette.cinnabar })),
    place({ y: -110, scale: 0.75 }, disc(0, 0, 14, palette.sky, 1.2), mouseHead()),
    place({ y: -56 }, lodger(place({ y: 2, scale: 0.85 }, hareHead()))),
    place({ x: -28, y: -10 }, lodger(frogHead())),
    place({ x: 28, y: -10 }, lodger(foxHead())),
    place({ x: 84, y: 4 }, flyAgaric()),
    place({ x: -78, y: 10, scale: 0.9 }, bush()),
  );

export const teremok = vignette('day', littleHouse);
