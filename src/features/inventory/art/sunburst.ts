import { centred, disc, type Drawing, fill, layers, place } from '@/art/kit';
import { lighten, palette } from '@/art/palette';
import { around } from '@/art/items/parts';

export const sunburst: Drawing = {
  bounds: centred(200),
  draw: () =>
    layers(
      around(12, fill('0,-20! 11,-60 0,-98! -11,-60', lighten(palette.gold, 0.45))),
      place({ turn: 15 }, around(12, fill('0,-20! 6,-54 0,-80! -6,-54', palette.gold))),
      disc(0, 0, 46, lighten(palette.gold, 0.7)),
    ),
};
