import { gable } from '@/art/buildings/gable';
import {
  type Drawing,
  layers,
  line,
  mirrored,
  nib,
  place,
  repeat,
  shape,
  standing,
} from '@/art/kit';
import { darken, palette } from '@/art/palette';
import type { Look } from './looks/look';
import { plank } from './obstacles/relics';

/** The mouth of the shaft, with its origin on the grid's top edge. */
export const winch = ({ wall, trim }: Look): Drawing => ({
  bounds: standing(104, 136, 10),
  draw: () =>
    layers(
      shape('M-25 -30H25V12H-25Z', wall, { stroke: nib.none }),
      mirrored(
        line('M25 -30V6', { width: nib.building }),
        place({ x: 27, y: -62, turn: 90 }, plank(68, 7)),
        repeat(4, (log) =>
          place({ x: 29, y: -1 - log * 8 }, plank(14, 8, darken(palette.wood, (log % 2) * 0.15))),
        ),
      ),
      line('M0 -70V-26', { width: nib.building, colour: palette.darkWood }),
      place(
        { y: -72 },
        plank(50, 10, palette.lightWood),
        line('M-6 -5v10M-2 -5v10M2 -5v10M6 -5v10'),
      ),
      line('M31 -72h7v12h7', { width: 2.4 }),
      shape('M-8 -48H8L6 -35H-6Z', palette.steel, { stroke: nib.prop }),
      place({ y: -94 }, gable({ width: 68, height: 28, boards: trim })),
    ),
});
