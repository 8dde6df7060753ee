import {
  centred,
  disc,
  type Drawing,
  each,
  layers,
  limb,
  line,
  nib,
  place,
  repeat,
  rosette,
  scales,
  shadow,
  shape,
  type Svg,
} from '@/art/kit';
import { type Colour, lighten, palette } from '@/art/palette';
import { fine, medium } from '@/art/items/parts';

const plumage = lighten(palette.shallows, 0.45);

const feather = (length: number, colour: Colour): Svg =>
  shape(`0,0! -5,${-length * 0.6} 0,${-length}! 5,${-length * 0.6}`, colour, medium);

const fan = (count: number, length: number, colour: Colour): Svg =>
  repeat(count, (index) => place({ turn: index * 15 }, feather(length + index * 2, colour)));

const twig = (): Svg =>
  layers(
    shape(limb('-46,38 -15,34 15,35 46,29', [2.6, 1.4]), palette.darkWood, medium),
    place({ x: 28, y: 33, turn: 40 }, feather(17, palette.green)),
    place({ x: 20, y: 35, turn: 125 }, feather(15, palette.moss)),
    each([-34, -28, -31], (x, index) =>
      disc(x, index === 2 ? 45 : 40, 3, palette.cinnabar, nib.pattern),
    ),
  );

/** The post dove, at rest on a rowan twig. */
export const dove: Drawing = {
  bounds: centred(104),
  draw: () =>
    layers(
      twig(),
      line('M-2 22V33M7 22V33', { width: nib.figure, colour: palette.cinnabar }),
      place({ x: -16, y: 10, turn: -112 }, fan(4, 28, palette.lightWater)),
      shape('30,-24! 39,-20! 30,-17!', palette.gold, medium),
      shape(
        '-24,9! -6,-3 8,-12 13,-26 23,-30 31,-22 29,-10 29,5 18,21 0,25 -14,19',
        palette.cream,
        {
          inside: layers(
            scales({ x: 6, y: -4, width: 28, height: 30 }, 3, palette.water),
            shape('8,-16! 20,-12 32,-13! 32,-8! 20,-7 6,-11!', palette.cinnabar, fine),
            shadow('-24,12! 0,20 20,15 32,-2! 32,30! -24,30!'),
          ),
        },
      ),
      disc(24, -22, 1.6, palette.ink),
      place({ x: 8, y: 8, turn: -88 }, fan(5, 32, plumage), fan(5, 16, palette.lightWater)),
      rosette(7, 7, 5.5, { petals: 6 }),
    ),
};
