import {
  disc,
  each,
  layers,
  line,
  mirrored,
  nib,
  oval,
  place,
  repeat,
  shape,
  type Svg,
} from '../kit';
import { type Colour, palette } from '../palette';

const HEAD = '-21,-18 0,-25 21,-18 23,4 15,22 0,27 -16,21 -22,3';

interface Face {
  readonly hair?: Colour;
  /** How far below the middle of the face the beard ends: 30 is trim, 60 is an elder's, 0 is none. */
  readonly beard?: number;
  /** Leave it bare under a hat or a helmet. */
  readonly hairstyle?: 'bare' | 'bowl' | 'parted';
  readonly skin?: Colour;
}

function beardOf(length: number, hair: Colour): Svg {
  const outline = `-23,-2! -15,11 4,12 18,10 23,1! 27,20 19,${length * 0.78} 7,${length}! -11,${length * 0.8} -24,22`;
  const strands = repeat(
    6,
    (index) => `M${index * 7.5 - 17} 17q-3 ${length * 0.25} ${7 - index * 2} ${length * 0.55}`,
  );
  return layers(
    shape(outline, hair, {
      inside: line(strands, { width: nib.pattern, opacity: 0.55 }),
      stroke: 1.5,
    }),
    shape(oval(5, 18, 4, 2), palette.darkRed, { stroke: nib.none }),
    place({ x: 5 }, mirrored(shape('0,9! 9,10 19,17! 9,18 0,14!', hair, { stroke: 1.1 }))),
  );
}

const HAIRSTYLES = {
  bowl: '-25,4! -26,-16 -14,-29 4,-31 20,-25 26,-8! 20,-15! 2,-16 -15,-14! -18,2!',
  parted: '-24,10! -26,-14 -14,-28 4,-30 20,-24 26,-8 23,6! 19,-11 5,-21! -12,-13',
};

const eye = (x: number): Svg =>
  shape(oval(x, -3, 4.2, 2.8), palette.cream, { stroke: 0.9 }) + disc(x + 1, -3, 2.2, palette.ink);

/** Everyone's head, 46 wide, looking a little to the right. Its origin is its middle. */
export function face({
  hair = palette.ochre,
  beard = 0,
  hairstyle = 'bare',
  skin = palette.skin,
}: Face = {}): Svg {
  const cheeks = disc(-11, 7, 5.5, palette.blush) + disc(18, 7, 4.5, palette.blush);
  return layers(
    shape(HEAD, skin, { inside: cheeks }),
    beard > 0
      ? beardOf(beard, hair)
      : line('-2,15 5,18 11,14.5', { width: 1.8, colour: palette.darkRed }),
    each([-6, 14], eye),
    line('M-12 -9q6 -4 12 -1M9 -10q5 -3 11 1', { width: beard > 0 ? 2.2 : 1.4 }),
    line('M6 -5l4 12q-3 3 -7 1', { width: nib.prop }),
    hairstyle !== 'bare' && shape(HAIRSTYLES[hairstyle], hair, { stroke: 1.5 }),
  );
}
