import { channelsOf, palette } from '@/art/palette';
import { seededRandom } from '@/core/random';

const TILE_SIDE = 96;
const DARKEST_SPECK = 0.09;

/** Paper grain, baked in: as a layer over the whole screen it would cost a third of the frame rate. */
export function addGrain(brush: CanvasRenderingContext2D): void {
  const random = seededRandom('grain');
  const specks = new ImageData(TILE_SIDE, TILE_SIDE);
  const ink = channelsOf(palette.ink);
  for (let offset = 0; offset < specks.data.length; offset += 4) {
    specks.data.set([...ink, random.share() ** 2 * DARKEST_SPECK * 255], offset);
  }
  const tile = Object.assign(document.createElement('canvas'), {
    width: TILE_SIDE,
    height: TILE_SIDE,
  });
  tile.getContext('2d', { willReadFrequently: true })?.putImageData(specks, 0, 0);

  brush.save();
  brush.globalCompositeOperation = 'source-atop';
  brush.fillStyle = brush.createPattern(tile, 'repeat') ?? 'transparent';
  brush.fillRect(0, 0, brush.canvas.width, brush.canvas.height);
  brush.restore();
}
