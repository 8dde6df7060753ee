import { izba } from '@/art/buildings/izba';
import { disc, type Drawing, each, layers, nib, place, standing } from '@/art/kit';
import { type Colour, palette } from '@/art/palette';
import { pick } from './miners/pick';
import { lamp } from './obstacles/relics';

const LOG_ENDS = [
  [-92, -6],
  [-80, -6],
  [-86, -16],
];

export const hut = (roof: Colour): Drawing => ({
  bounds: standing(208, 126),
  draw: () =>
    layers(
      izba({ roof, shutters: roof }),
      place({ x: 78, y: -45, scale: 0.6 }, lamp()),
      each(
        LOG_ENDS,
        ([x = 0, y = 0]) =>
          disc(x, y, 6, palette.lightWood, nib.prop) + disc(x, y, 2.5, palette.wood),
      ),
      place({ x: 66, y: -6, turn: -100, scale: 0.8 }, pick()),
    ),
});
