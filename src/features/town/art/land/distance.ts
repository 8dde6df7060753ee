import { layers, nib, type Svg } from '@/art/kit';
import { band, skyBands, waveHeight } from '@/art/nature/bands';
import { firRow } from '@/art/nature/fir';
import { tufts } from '@/art/nature/tufts';
import { mix, palette } from '@/art/palette';
import type { Composition } from '../layout/composition';

const AREA_PER_TUFT = 3600;

/** The sky and the open country, from the far hills down to the nearest meadow. */
export function distance({ extent, focus, horizon }: Composition): Svg {
  const upland = { y: horizon + 6, swell: 6, length: 90 };
  const meadowTop = horizon + 90;
  const meadow = { ...extent, y: meadowTop, height: extent.y + extent.height - meadowTop };
  return layers(
    skyBands(extent, { top: focus.y, horizon: horizon - 10 }),
    band(extent, { y: horizon - 34, swell: 15, length: 100, phase: 2, colour: '#C9B5A0' }),
    firRow({
      from: extent.x,
      to: extent.x + extent.width,
      ground: (x) => waveHeight(upland, x) + 2,
      height: 40,
      colour: '#84967C',
    }),
    band(extent, { ...upland, colour: palette.moss, stroke: nib.prop }),
    band(extent, {
      y: horizon + 70,
      swell: 12,
      length: 170,
      phase: 2,
      colour: palette.meadow,
      stroke: nib.prop,
    }),
    band(extent, {
      y: focus.height + 30,
      swell: 16,
      length: 130,
      colour: mix(palette.meadow, palette.moss, 0.55),
      stroke: nib.prop,
    }),
    tufts(meadow, { count: (meadow.width * meadow.height) / AREA_PER_TUFT }),
  );
}
