import {
  type Drawing,
  disc,
  fill,
  layers,
  line,
  oval,
  place,
  repeat,
  shadow,
  shape,
  standing,
  type Svg,
  zigzag,
} from '@/art/kit';
import { flyAgaric } from '@/art/nature/flyAgaric';
import { palette } from '@/art/palette';

const stone = (): Svg =>
  shape('-42,0! -41,-44 -28,-76 0,-86 28,-76 41,-44 42,0!', palette.stone, {
    inside: layers(
      shadow('14,-90! 26,-50 22,4! 50,4! 50,-90!'),
      line(repeat(4, (row) => zigzag(-26, -58 + row * 11, 44, 2.6))),
      shape('-46,4! -44,-14 -30,-18 -20,-10 -10,4!', palette.moss, { stroke: 1 }),
    ),
  });

const raven = (): Svg =>
  layers(
    line('M-4 0v-9M4 0v-9', { width: 1.6 }),
    fill('-26,-4! -12,-20 2,-28 10,-36 18,-33! 28,-29! 18,-26! 13,-14 0,-7', palette.ink),
    disc(12, -31, 1.4, palette.cream),
  );

/** The stone at the crossroads, where a tale's hero learns that something has gone wrong. */
export const waystone: Drawing = {
  bounds: standing(160, 126, 12),
  draw: () =>
    layers(
      shape(oval(0, 0, 76, 9), palette.meadow, { stroke: 1 }),
      stone(),
      place({ y: -85 }, raven()),
      place({ x: 54, y: 2, scale: 0.8 }, flyAgaric()),
    ),
};
