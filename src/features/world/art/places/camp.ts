import { arch } from '@/art/buildings/door';
import { disc, fill, layers, oval, place, puff, shadow, type Svg, tube, zigzag } from '@/art/kit';
import { crag } from '@/art/nature/crag';
import { fir } from '@/art/nature/fir';
import { type Colour, lighten, palette } from '@/art/palette';
import { banner, barrel, treasure } from '@/art/realm/goods';
import { beam, bit, hatch, ink, put, solid } from '@/art/realm/parts';
import { seededRandom } from '@/core/random';
import { BANDIT_PURPLE, greyed } from '../colours';
import { clearing } from './clearing';

const tent = (colour: Colour): Svg =>
  layers(
    ink('M-3 -42L2 -32M3 -42L-2 -32', 1.5),
    solid(
      '-23,0! -10,-17 0,-36! 10,-17 23,0! 0,2',
      colour,
      ink(zigzag(-24, -5, 48, 3), 1.1, palette.gold),
      ink('M-8 -22h16', 2.4, palette.cream),
      shadow('1,-36! 12,3! 30,3!'),
    ),
    bit('-7,1! 0,-18! 7,1!', palette.ink),
  );

const fallenTent = (colour: Colour): Svg =>
  beam('M4 -4L20 -26', 1.2) +
  solid(
    '-25,0! -14,-8 -6,-17! 3,-9 13,-15! 25,0! 0,2',
    colour,
    hatch('M-6 -17l-2 18M13 -15l-4 16'),
  );

export const flames = (): Svg =>
  bit('-7,0! -8,-7 -5,-13! -3,-9! 1,-19! 4,-10! 7,-13! 8,-5 6,0!', palette.cinnabar) +
  fill('-4,0! -3,-6 1,-11! 4,-4 3,0!', palette.gold);

const firewood = (): Svg => beam('M-9 2L9 -2M-9 -2L9 2', 2, palette.darkWood);

const skullPole = (): Svg =>
  layers(
    put({ stretch: 1.2 }, banner(BANDIT_PURPLE, palette.cream)),
    fill(oval(7.7, -45, 0.9) + oval(10.3, -45, 0.9), palette.ink),
  );

const cave = (): Svg =>
  layers(
    put({ scale: 0.7 }, crag({ width: 84, height: 76, colour: palette.mauve, seed: 4 })),
    place({ x: -2 }, bit(arch(20, 25), palette.ink)),
  );

/** Nightingale the Robber, whistling from his nest. */
const nightingale = (): Svg =>
  layers(
    bit('-9,0! -7,-11 0,-14 7,-11 9,0!', BANDIT_PURPLE),
    disc(0, -16, 6.5, palette.skin, 0.9),
    fill(oval(-2.6, -17.5, 0.9) + oval(2.6, -17.5, 0.9) + oval(0, -13, 1.4), palette.ink),
    ink('M-1 -15q-6 0 -8 4M1 -15q6 0 8 4', 1.3),
    bit('-7,-20! 1,-29! 7,-20!', palette.cinnabar),
    ink('M11 -14q9 -2 14 -9M12 -10q10 1 17 -3', 1.4, palette.cream),
  );

const nestOak = (isBroken: boolean): Svg =>
  layers(
    solid(tube('0,0 -1,-18 0,-40', [10, 6, 7]), palette.darkWood, hatch('M-3 0v-36M3 -4v-30')),
    solid(
      puff({ x: 0, y: -50, radiusX: 36, radiusY: 19, bumps: 14 }, seededRandom('nest oak')),
      palette.fir,
    ),
    !isBroken && place({ y: -42 }, nightingale()),
    bit('-16,-44! 16,-44! 10,-35 -10,-35', palette.ochre, hatch('M-16 -41l32 3M-14 -37l28 -5')),
  );

export function banditCamp(level: number, isBroken: boolean): Svg {
  const shelter = isBroken ? fallenTent : tent;
  const camp = layers(
    clearing(46 + level * 3, lighten(palette.mauve, 0.45)),
    level === 1 && place({ x: -26, y: -14 }, fir({ height: 46, stroke: 1 })),
    level === 2 && place({ x: -14, y: -14 }, cave()),
    level === 3 && place({ x: -6, y: -12 }, nestOak(isBroken)),
    place(
      { x: level === 1 ? 22 : 27, y: -14, turn: isBroken ? 38 : 0, scale: isBroken ? 0.7 : 1 },
      skullPole(),
    ),
    level === 1
      ? place({ x: -2, y: -8 }, shelter(BANDIT_PURPLE))
      : put({ x: 24, y: -6, scale: 0.85 }, shelter(BANDIT_PURPLE)),
    level === 3 && put({ x: -32, y: -6, scale: 0.8 }, shelter(palette.plum)),
    level === 2 && put({ x: -38, y: -4, scale: 0.8 }, barrel()),
    level === 3 && !isBroken && put({ x: -14, y: 2, scale: 0.6 }, treasure()),
    place({ x: level === 1 ? 26 : 4, y: 0, scale: 0.9 }, firewood(), !isBroken && flames()),
  );
  return isBroken ? greyed(camp) : camp;
}
