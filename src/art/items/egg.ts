import { disc, layers, mirrored, repeat, rosette, shadow, shape, type Svg } from '../kit';
import { type Colour, palette } from '../palette';
import { fine, itemDrawing } from './parts';

const SHELL = 'M0 -29C13 -29 22 -8 22 7A22 22 0 0 1 -22 7C-22 -8 -13 -29 0 -29Z';

const band = (y: number, height: number, colour: Colour): Svg =>
  shape(`M-24 ${y}q24 9 48 0v${height}q-24 9 -48 0Z`, colour, fine);

const beads = (y: number): Svg =>
  repeat(9, (index) => {
    const x = (index - 4) * 5;
    return disc(x, y + 4.5 * (1 - (x / 24) ** 2), 1, palette.cream);
  });

const sprig = (): Svg =>
  layers(
    shape('10,5! 13,-1 19,-2! 16,3', palette.green, fine),
    shape('10,5! 16,6 19,11! 13,10', palette.green, fine),
    disc(19, 4.5, 1.5, palette.cinnabar),
  );

export const egg = itemDrawing(() =>
  shape(SHELL, palette.cinnabar, {
    inside: layers(
      rosette(0, -28, 13, { petals: 12 }),
      band(-15, 5, palette.blue),
      beads(-12.5),
      band(-10, 22, palette.cream),
      band(12, 5, palette.blue),
      beads(14.5),
      rosette(0, 33, 10, { petals: 12 }),
      mirrored(sprig()),
      rosette(0, 5.5, 9.5, { petal: palette.cinnabar, heart: palette.gold }),
      shadow('M6 -30C22 -6 22 22 -8 30H30V-30Z'),
    ),
  }),
);
