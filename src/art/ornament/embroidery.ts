import { disc, type Drawing, fill, layers, line, type Outline } from '../kit';
import { palette } from '../palette';

const diamond = (reach: number): Outline => `M${-reach} 0L0 ${-reach}L${reach} 0L0 ${reach}Z`;

/** One repeat of the stitched hem of a towel, to be tiled sideways. */
export const hemTile: Drawing = {
  bounds: { x: -10, y: -5, width: 20, height: 10 },
  draw: () =>
    layers(
      line('M-13 3L-7 -3M-13 -3L-7 3M7 3L13 -3M7 -3L13 3', { colour: palette.ochre, width: 1.2 }),
      fill(diamond(4.8), palette.cinnabar),
      disc(0, 0, 1.3, palette.cream),
    ),
};
