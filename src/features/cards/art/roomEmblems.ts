import { pennant } from '@/art/buildings/flag';
import {
  centred,
  disc,
  type Drawing,
  layers,
  limb,
  mirrored,
  place,
  type Svg,
  union,
} from '@/art/kit';
import { type Colour, palette } from '@/art/palette';
import { recordOf } from '@/core/collections';
import { skull } from './parts/anatomy';
import { detail, stroke } from './parts/pieces';
import { bonfire, crown, die, fireFeather, purse, sparkle, sword } from './parts/things';
import { chest } from '@/art/items/chest';
import { ROOM_TYPES, type RoomType } from '../content/ids';

interface Emblem {
  readonly ground: Colour;
  readonly picture: () => Svg;
}

const questionMark = (): Svg =>
  layers(
    union([limb('-8,-8 -4,-15 5,-15 8,-7 1,-1 0,5', [3, 3.4, 2.6])], palette.cream, {
      stroke: 1.1,
    }),
    disc(0, 14, 3.6, palette.cream, 1.1),
  );

const hornedSkull = (): Svg =>
  layers(
    mirrored(detail('8,-8! 17,-12 17,-23! 23,-10 12,0!', palette.gold)),
    place({ scale: 0.64 }, skull(palette.cinnabar)),
  );

const EMBLEMS: Readonly<Record<RoomType, Emblem>> = {
  start: {
    ground: palette.green,
    picture: () =>
      place(
        { x: -10, y: 17, scale: 1.1 },
        stroke('M0 0V-30', 2.2),
        place({ y: -30 }, place({ stretch: 1.6 }, pennant(palette.gold))),
      ),
  },
  fight: {
    ground: palette.sand,
    picture: () => mirrored(place({ x: -8, y: 8, scale: 0.9, turn: 45 }, sword())),
  },
  elite: { ground: palette.cinnabar, picture: hornedSkull },
  event: { ground: palette.water, picture: questionMark },
  riskyEvent: {
    ground: palette.plum,
    picture: () =>
      place({ x: 7, y: -6, scale: 0.9, turn: 20 }, die(3)) +
      place({ x: -6, y: 6, turn: -14 }, die(5)),
  },
  merchant: { ground: palette.sky, picture: () => place({ y: 1, scale: 1.05 }, purse()) },
  enchanter: {
    ground: palette.blue,
    picture: () =>
      place({ x: -11, y: 16, scale: 0.8, turn: 34 }, fireFeather()) +
      place({ x: -11, y: -10, scale: 0.5 }, sparkle(palette.cream)),
  },
  campfire: { ground: palette.darkFir, picture: () => place({ y: 15, scale: 0.76 }, bonfire()) },
  chest: { ground: palette.moss, picture: () => place({ scale: 0.6 }, chest.draw()) },
  boss: { ground: palette.darkRed, picture: () => place({ y: 12, scale: 0.92 }, crown()) },
};

export const roomEmblems = recordOf(ROOM_TYPES, (type): Drawing => ({
  bounds: centred(58),
  draw: () =>
    layers(
      disc(0, 0, 27, palette.gold, 1.8),
      disc(0, 0, 23.5, EMBLEMS[type].ground, 1),
      EMBLEMS[type].picture(),
    ),
}));
