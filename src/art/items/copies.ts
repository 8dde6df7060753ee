import { disc, dots, fill, layers, line, mirrored, nib, place, shape, type Svg } from '../kit';
import { type Colour, mix, palette } from '../palette';
import { emerald } from './gems';
import { fine, itemDrawing, medium, paleGold, roundedBox, sparkle, star } from './parts';

const FRAME = { x: -17, y: -24, width: 34, height: 48 };
const ARCH = 'M-11.5 13V-8C-11.5 -15 -4 -15 0 -20C4 -15 11.5 -15 11.5 -8V13Z';

const cardBack = (colour: Colour, spots: Colour): Svg =>
  shape(roundedBox(FRAME, 3.5), colour, { inside: dots(FRAME, 4.2, 0.65, spots) });

const cardFace = (ground: Colour, emblem: Svg): Svg =>
  layers(
    shape(ARCH, ground, { ...medium, inside: fill(star(12, 40, 6), palette.cream, 0.25) }),
    emblem,
    shape('M-20 12H20L18 15.5L20 19H-20L-18 15.5Z', palette.cream, medium),
    line('M-9 15.5H9', { opacity: 0.6 }),
  );

const horse = (): Svg =>
  layers(
    shape('-1,-11! 6,-9 9,-1 9,10! 3,10!', palette.gold, fine),
    shape('-2,-13! 1,-9! 5,-3 6,10! -5,10! -2,2 -2,-1! -7,1 -9,-2 -4,-8!', palette.cream, medium),
    disc(-2.6, -5.4, 0.8, palette.ink),
  );

const crown = (): Svg =>
  layers(
    shape('M-7 6L-9 -6L-4 -1L0 -9L4 -1L9 -6L7 6Z', paleGold, medium),
    disc(0, -10, 1.7, palette.cream, nib.pattern),
    disc(0, 2, 1.8, emerald, nib.pattern),
  );

const violet = mix(palette.plum, '#9558B0', 0.55);

export const epicCopy = itemDrawing(() =>
  layers(
    place({ x: -8, y: -2, turn: -13 }, cardBack(palette.plum, palette.mauve)),
    place(
      { x: 6, y: 2, turn: 9 },
      cardBack(violet, palette.cream),
      cardFace(palette.plum, horse()),
    ),
  ),
);

export const legendaryCopy = itemDrawing(() =>
  layers(
    mirrored(place({ x: 10, y: 2, turn: 20, scale: 0.88 }, cardBack(palette.ochre, paleGold))),
    place(
      { y: -1, scale: 1.06 },
      cardBack(palette.gold, palette.darkRed),
      cardFace(palette.cinnabar, crown()),
    ),
    sparkle(19, -23, 6.5),
  ),
);
