import { dots, layers, nib, shape, type Svg } from '../kit';
import { palette } from '../palette';

/** About 30 wide and 28 high. */
export const flyAgaric = (): Svg =>
  layers(
    shape('-4,0! -3,-16! 3,-16! 5,0! 0,1', palette.cream, { stroke: nib.prop }),
    shape('-15,-13! -9,-24 0,-28 9,-24 15,-13! 0,-11', palette.cinnabar, {
      inside: dots({ x: -14, y: -24, width: 30, height: 14 }, 7, 1.7, palette.cream),
      stroke: nib.prop,
    }),
  );
