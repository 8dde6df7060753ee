import { box, disc, dots, fill, layers, limb, oval, place, type Svg, tube } from '../kit';
import { type Colour, darken, palette } from '../palette';
import { bit, ink } from './parts';
import { type Bearing, mailedTorso, shield, spear } from './soldiers';

interface Horse {
  readonly coat?: Colour;
  readonly mane?: Colour;
  readonly saddle?: Colour;
  readonly stride?: number;
}

const BODY =
  '-19,-21 -14,-28 -2,-26.5 7,-29 12,-39 17,-43! 18,-47! 20.5,-42.5! 24,-38 28.5,-31 25.5,-28.5 20,-32! 18,-24 14,-15 0,-13.5 -15,-14';

const leg = (x: number, turn: number, coat: Colour): Svg =>
  place(
    { x, y: -18, turn },
    bit(limb('0,0 0.6,9 0,16', [3.4, 1.7, 1.5]), coat),
    bit('M-1.8 15.4h3.6l1 2.8h-4.8Z', palette.ink),
  );

/** A fairy-tale horse, 56 long and 47 high, facing right. */
export function horse({
  coat = palette.cream,
  mane = palette.gold,
  saddle,
  stride = 0,
}: Horse = {}): Svg {
  const far = darken(coat, 0.2);
  const swing = 20 * stride;
  return layers(
    bit(tube('-16,-26 -23,-25 -24,-14 -28,-6', [1.5, 3.4, 3, 0]), mane),
    leg(-9, -swing, far),
    leg(8, swing, far),
    leg(-14, swing, coat),
    leg(12, -swing, coat),
    bit(BODY, coat, dots({ x: -16, y: -24, width: 14, height: 8 }, 4.5, 0.9, far)),
    bit('18,-43! 11,-43 5,-38! 8,-37! 2,-32! 5,-31! 1,-26! 9,-28 13,-37', mane),
    fill(oval(21, -38, 0.9), palette.ink),
    saddle &&
      layers(
        bit(
          '-9,-27.5! -2,-26.5 5,-28! 5,-16! -9,-16!',
          saddle,
          fill(box(-9, -18.4, 14, 2.4), palette.gold),
        ),
        ink('M26 -34l-3 4Q14 -26 6 -29M8 -27Q12 -20 18 -22', 1.1, palette.cinnabar),
        disc(13, -21.5, 1.2, palette.gold),
      ),
  );
}

/** 66 high with his lance. */
export const rider = ({ colour = palette.cinnabar, stride = 0 }: Bearing = {}): Svg =>
  layers(
    place(
      { x: 3, y: -17, turn: 8 },
      spear(),
      bit('0,-41! -13,-40! -8,-37! -13,-33! 0,-34!', colour),
    ),
    horse({
      saddle: palette.blue,
      stride,
      coat: colour === palette.cinnabar ? palette.cream : palette.darkWood,
    }),
    bit('-3,-27! 2,-27! 2,-16! 5.5,-15 5,-13! -2,-13!', palette.darkRed),
    place(
      { x: -2, y: -17 },
      mailedTorso(colour),
      place({ x: -1, y: -14, scale: 0.8 }, shield(colour)),
    ),
  );
