import { box, fill, layers, line, shadow, shape, type Svg } from '../kit';
import { mix, palette } from '../palette';
import { itemDrawing, paleGold, sparkle } from './parts';

function thundercloud(): Svg {
  const billows =
    'M-20 -2A9 9 0 0 1 -19 -20A11 11 0 0 1 -1 -25A11 11 0 0 1 18 -21A9.6 9.6 0 0 1 20 -2Z';
  const curls = line(
    'M-19 -20a6 6 0 0 1 5 8a3 3 0 0 1 -5 -2M18 -21a6 6 0 0 0 -3 9a3 3 0 0 0 5 -2',
    {
      colour: palette.shallows,
    },
  );
  return shape(billows, mix(palette.blue, palette.water, 0.3), {
    inside: shadow(box(-30, -7, 60, 6)) + curls,
  });
}

const bolt = (): Svg =>
  shape('M-5 -19H12L4 -3H17L-10 30L-3 8H-15Z', palette.gold, {
    inside: layers(
      fill('M-5 -19H3L-6 3H5L-10 30L-3 8H-15Z', paleGold),
      line('M3 -16L-6 3H5L-4 18', { colour: palette.cinnabar }),
    ),
  });

export const energy = itemDrawing(() =>
  layers(thundercloud(), bolt(), sparkle(18, 16, 5), sparkle(-20, 18, 4)),
);
