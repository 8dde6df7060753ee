import type { TroopId } from '@/core/troops';
import { itemDrawing } from '../items/parts';
import {
  box,
  disc,
  dots,
  fill,
  layers,
  limb,
  oval,
  place,
  rosette,
  scales,
  shadow,
  shape,
  type Sheet,
  type Svg,
} from '../kit';
import { type Colour, palette } from '../palette';
import { face } from '../people/face';
import { catapult } from './catapult';
import { rider } from './horse';
import { beam, bit, ink, solid } from './parts';
import { archer, type Bearing, spearman } from './soldiers';

/** Whole figures for scenes, standing on their origin and facing right. */
export const troopFigures: Readonly<Record<TroopId, (bearing?: Bearing) => Svg>> = {
  infantry: spearman,
  archers: archer,
  cavalry: rider,
  siege: catapult,
};

/** Head and shoulders in mail, 76 wide, about the middle of the face. */
export const warriorBust = (hair: Colour = palette.ochre, beard = 36): Svg =>
  layers(
    solid(
      '-40,64! -36,32 -26,16! -26,-14! 26,-14! 27,16! 36,32 40,64!',
      palette.steel,
      scales({ x: -42, y: -14, width: 84, height: 80 }, 4.5),
    ),
    face({ hair, beard }),
    solid(
      '-26,-17! -20,-38 -5,-52 0,-68! 5,-52 20,-38 26,-17!',
      palette.steel,
      shadow('2,-60! 12,-34 13,-16! 30,-16! 30,-60!'),
    ),
    solid(
      box(-27, -23, 54, 9),
      palette.gold,
      dots({ x: -22, y: -18.5, width: 48, height: 4 }, 9, 1.8, palette.cinnabar),
    ),
  );

const infantry = (): Svg =>
  layers(
    beam('M-24 30V-16', 2, palette.lightWood),
    solid('-24,-31! -19.5,-19 -24,-13! -28.5,-19', palette.steel),
    place({ x: -3, y: 1, scale: 0.46 }, warriorBust()),
    shape('18,-4 30,3 27,18 18,31! 9,18 6,3', palette.cinnabar),
    rosette(18, 9, 7.5),
  );

const archers = (): Svg =>
  layers(
    place(
      { x: -10, y: -3, scale: 0.5 },
      solid('-38,66! -32,30 0,20 32,30 38,66!', palette.green),
      face({ hair: palette.darkWood, beard: 30 }),
      solid('-22,-20! -34,-52! 0,-45 22,-20!', palette.cinnabar),
      solid(limb('-21,-19 0,-21 21,-19', [6, 6]), palette.lightWood),
    ),
    ink('M13 -26L-4 14L15 29', 0.9),
    beam('11,-29 14,-24 23,-14 24,3! 25,17 15,29', 3, palette.gold),
    beam('M-8 16L25 4', 1.2, palette.cream),
    solid('M31 1.5L22 1L25 9Z', palette.steel),
    bit('M-2 14L-9 11L-15 14L-9 16.5L-12 21L-6 19Z', palette.cinnabar),
  );

const cavalry = (): Svg =>
  layers(
    solid(
      '4,-23! -10,-26 -20,-19! -15,-16! -27,-8! -20,-6! -30,5! -23,6! -30,19! -23,18! -26,29! -6,20!',
      palette.gold,
    ),
    shape(
      '-21,29! -17,2 -8,-16 -1,-20! 1,-30! 8,-19! 17,-10 29,4 26,12 18,11 9,4! 9,16 16,29!',
      palette.cream,
      {
        inside: layers(
          shadow('9,4! -2,0 2,16 4,30! 20,30!'),
          ink('M22 -4L15 10M2 -18L5 2L18 4M16 9Q2 20 -20 12', 2.6, palette.cinnabar),
        ),
      },
    ),
    solid('2,-21! 11,-20 15,-13! 6,-15', palette.gold),
    fill(oval(11, -8, 2) + oval(25, 4, 1.2), palette.ink),
    disc(4.5, 1, 2.6, palette.gold, 0.9),
  );

/** Emblems for counters and lists, 64 across. */
export const troopDrawings: Sheet<TroopId> = {
  infantry: itemDrawing(infantry),
  archers: itemDrawing(archers),
  cavalry: itemDrawing(cavalry),
  siege: itemDrawing(() => place({ x: 1, y: 27, scale: 1.16 }, catapult())),
};
