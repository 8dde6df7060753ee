import { disc, dots, fill, layers, oval, place, rosette, scales, type Svg } from '@/art/kit';
import { type Colour, palette } from '@/art/palette';
import { face } from '@/art/people/face';
import type { Area } from '@/core/geometry';
import type { HeroId } from '../../content/ids';
import { bow, cap } from '../heroes/alyosha';
import { GREY } from '../heroes/ilya';
import { braid, doll, kokoshnik, skullLantern } from '../heroes/vasilisa';
import { detail, piece, stroke, trim } from '../parts/pieces';
import { sword } from '../parts/things';

/** What tells one hero from another, in any pose. */
export interface Likeness {
  readonly coat: Colour;
  readonly weave: (area: Area) => Svg;
  readonly sleeve: Colour;
  readonly cloak: Colour;
  readonly trousers: Colour;
  readonly boots: Colour;
  /** Worn over the legs. */
  readonly gown?: Colour;
  /** These three have the origin of a `face`. */
  readonly bareHead: () => Svg;
  readonly hat: () => Svg;
  readonly head: () => Svg;
  /** Stuck in the ground at its origin. */
  readonly weapon: () => Svg;
  /** About 40 across, with its origin in the middle. */
  readonly gear: () => Svg;
}

const spangles = (area: Area): Svg => dots(area, 6, 1, palette.gold);

const helmet = (): Svg =>
  layers(
    piece('M-25 -15C-28 -40 -5 -44 0 -68C5 -44 28 -40 25 -15Z', palette.steel),
    trim('-26,-16 0,-19 26,-16', 4.5, palette.gold),
    detail('0,-68! -10,-74 -28,-68! -12,-62', palette.cinnabar),
  );

const plantedSword = (): Svg => place({ y: -40, scale: 0.95, turn: 188 }, sword());

const curlyHead = (): Svg => face({ hair: palette.gold, hairstyle: 'bowl' });

const braidedHead = (): Svg =>
  place({ x: -2, y: 170, scale: 0.8 }, braid()) + face({ hair: palette.gold, hairstyle: 'parted' });

export const LIKENESSES: Readonly<Record<HeroId, Likeness>> = {
  ilya: {
    coat: palette.steel,
    weave: (area) => scales(area, 2.6),
    sleeve: palette.steel,
    cloak: palette.cinnabar,
    trousers: palette.blue,
    boots: palette.cinnabar,
    bareHead: () => face({ hair: GREY, beard: 42, hairstyle: 'bowl' }),
    hat: helmet,
    head: () =>
      layers(
        detail('-24,-16! -32,26! -12,24! 0,-16!', palette.steel),
        face({ hair: GREY, beard: 42 }),
        helmet(),
      ),
    weapon: plantedSword,
    gear: () =>
      layers(
        disc(0, 0, 20, palette.gold, 1.6),
        disc(0, 0, 16, palette.cinnabar, 1),
        rosette(0, 0, 11),
      ),
  },
  alyosha: {
    coat: palette.green,
    weave: spangles,
    sleeve: palette.green,
    cloak: palette.gold,
    trousers: palette.cinnabar,
    boots: palette.ochre,
    bareHead: curlyHead,
    hat: cap,
    head: () => curlyHead() + cap(),
    weapon: plantedSword,
    gear: () => place({ scale: 0.42, turn: -68 }, place({ x: -80, y: 160 }, bow())),
  },
  vasilisa: {
    coat: palette.cinnabar,
    weave: spangles,
    sleeve: palette.cream,
    cloak: palette.plum,
    trousers: palette.blue,
    boots: palette.cinnabar,
    gown: palette.blue,
    bareHead: braidedHead,
    hat: () => place({ y: -18, scale: 0.75 }, kokoshnik()),
    head: () => kokoshnik() + braidedHead(),
    weapon: () => place({ y: -60, scale: 0.38, turn: 4 }, skullLantern()),
    gear: () => place({ y: -8, scale: 1.2 }, doll()),
  },
};

export const asleep = ({ bareHead }: Likeness): Svg =>
  layers(
    bareHead(),
    fill(oval(-5, -3, 7, 5.5) + oval(14, -3, 6.5, 5.5), palette.skin),
    stroke('M-11 -3q6 5 12 0M9 -3q5 5 10 0', 1.4),
  );

const GOWN_CLOTH = { x: -40, y: -80, width: 100, height: 90 };

/** Nothing for a hero in trousers. */
export const gownOf = ({ gown }: Likeness, outline: string, hem: string): Svg =>
  gown
    ? piece(outline, gown, dots(GOWN_CLOTH, 7, 1, palette.cream)) + trim(hem, 2.6, palette.gold)
    : '';
