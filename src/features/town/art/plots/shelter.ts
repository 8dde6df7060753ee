import { box, layers, mirrored, place, repeat, type Svg } from '@/art/kit';
import { type Colour, darken, palette } from '@/art/palette';
import { hipRoof } from '@/art/realm/hall';
import { beam, bit, hatch, solid } from '@/art/realm/parts';

/** An open workshop front: a dark inside between posts. */
export const shelter = (width: number, height: number, posts = 2): Svg =>
  layers(
    solid(
      box(-width / 2, -height, width, height),
      darken(palette.darkWood, 0.3),
      hatch(repeat(width / 7, (plank) => `M${plank * 7 - width / 2} 0v${-height}`)),
    ),
    repeat(posts, (post) =>
      bit(
        box((post * (width - 4)) / (posts - 1) - width / 2, -height, 4, height),
        palette.lightWood,
      ),
    ),
    mirrored(beam(`M${width / 2 - 3} ${9 - height}l-8 -8`, 1.6, palette.lightWood)),
  );

/** A shelter under its own roof. */
export const openShed = (width: number, height: number, roof: Colour): Svg =>
  shelter(width, height) + place({ y: -height }, hipRoof(width, 17, roof));
