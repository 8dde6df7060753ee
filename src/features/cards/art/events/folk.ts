import { disc, layers, mirrored, oval, place, shadow, type Svg, zigzag } from '@/art/kit';
import { type Colour, palette } from '@/art/palette';
import { face } from '@/art/people/face';
import { detail, piece, stroke, tapered, trim } from '../parts/pieces';

interface Villager {
  readonly cloth: Colour;
  /** About 46 wide, with its origin in the middle of the face. */
  readonly head: Svg;
  /** Elbow and hand of the far arm, then of the near one. The shoulders are 62 above the ground. */
  readonly arms: readonly [string, string];
  /** A robe or a sarafan, in place of a shirt. */
  readonly long?: boolean;
  /** Worn over the clothes, or held in the near hand. */
  readonly gear?: Svg;
}

function arm(shoulder: string, reach: string, cloth: Colour): Svg {
  const [x = 0, y = 0] = (reach.split(' ').at(-1) ?? '').split(',').map(Number);
  return tapered(`${shoulder} ${reach}`, [5.5, 5, 4], cloth) + disc(x, y, 4.4, palette.skin, 1.4);
}

const leg = (): Svg =>
  layers(
    detail('-5,-34! 5,-34! 4,-14! -4,-14!', palette.abyss),
    detail('-5,-16! 5,-17! 4,-7 13,-6! 9,0! -5,0!', palette.darkWood),
  );

const shirt = (cloth: Colour): Svg =>
  layers(
    place({ x: -8 }, leg()),
    place({ x: 8 }, leg()),
    piece('-20,-28! -14,-62 0,-68 14,-62 20,-28! 0,-25', cloth, shadow(oval(-20, -40, 10, 34))),
    trim('-20,-30 0,-27 20,-30', 2.4, palette.cream),
    stroke('M-16 -42q16 4 32 0', 3, palette.gold),
  );

const robe = (cloth: Colour): Svg =>
  layers(
    piece(
      '-24,-1! -18,-34 -13,-62 0,-68 13,-62 18,-34 24,-1! 0,1',
      cloth,
      shadow(oval(-24, -26, 13, 46)),
    ),
    trim('-23,-5 0,-3 23,-5', 2.4, palette.cream),
    stroke('M-16 -42q16 4 32 0', 3, palette.gold),
  );

/** 96 high, facing right. */
export const villager = ({ cloth, head, arms: [far, near], long, gear }: Villager): Svg =>
  layers(
    arm('9,-60', far, cloth),
    long ? robe(cloth) : shirt(cloth),
    gear,
    arm('-10,-60', near, cloth),
    place({ y: -79, scale: 0.56 }, head),
  );

export const GREY = '#E4E0D4';

export const elder = (): Svg => face({ hair: GREY, beard: 56, hairstyle: 'bowl' });

export const inKerchief = (colour: Colour, hair: Colour): Svg =>
  layers(
    piece('0,34! -26,18 -31,-12 -18,-33 2,-39! 21,-32 31,-10 26,18', colour),
    place({ scale: 0.92 }, face({ hair, hairstyle: 'parted' })),
    place({ y: 30 }, mirrored(detail('0,0! 14,2 18,14! 5,10', colour))),
  );

/** An embroidered towel, 40 wide, that hangs from its origin. */
export const towel = (length: number): Svg =>
  detail(
    `-20,0! 20,0! 20,${length}! -20,${length}!`,
    palette.cream,
    stroke(zigzag(-20, length - 4, 40, 4), 1.6, palette.cinnabar),
    stroke(`M-20 ${length - 12}h40`, 1.6, palette.cinnabar),
  );
