import {
  box,
  disc,
  dots,
  layers,
  line,
  nib,
  oval,
  place,
  puff,
  rosette,
  shadow,
  shape,
  type Svg,
  zigzag,
} from '@/art/kit';
import { type Colour, palette } from '@/art/palette';
import { face } from '@/art/people/face';
import { seededRandom } from '@/core/random';
import { minerals } from '../minerals';

export interface Miner {
  /** At the size of the shared face, with its origin in the middle. */
  readonly head: () => Svg;
  readonly shirt: Colour;
  readonly embroidery: Colour;
  readonly trousers: Colour;
  readonly boots: Colour;
  /** Half the width of his belly. */
  readonly girth: number;
}

const master: Miner = {
  head: () =>
    layers(
      face({ hair: palette.ochre, beard: 40, hairstyle: 'bowl' }),
      shape('-22,-20! -20,-38 -4,-46 14,-42 22,-20!', palette.fir, {
        inside: shadow('M-24 -50H-10L-12 -18H-24Z'),
      }),
      shape('-29,-15! -24,-25 0,-27 24,-25 30,-16! 0,-19', palette.darkWood, {
        stroke: nib.building,
      }),
      shape(box(7, -41, 7, 15), palette.cream, { stroke: nib.prop }),
      shape('10.5,-41! 6,-46 11,-56! 15,-46', minerals.brightGold, { stroke: nib.prop }),
    ),
  shirt: palette.cinnabar,
  embroidery: palette.gold,
  trousers: palette.blue,
  boots: palette.darkWood,
  girth: 11,
};

const apprentice: Miner = {
  head: () =>
    layers(
      face({ hair: minerals.brightGold, hairstyle: 'bowl' }),
      place(
        { turn: -8 },
        shape('-24,-22! -14,-42 -24,-46 -34,-38! -26,-54 0,-52 17,-38 25,-22!', palette.cinnabar, {
          inside: dots({ x: -34, y: -54, width: 60, height: 32 }, 9, 1.5, palette.gold),
        }),
        shape('-26,-19! -25,-28! 0,-31 26,-28! 27,-19! 0,-22', palette.cream, {
          stroke: nib.building,
        }),
        disc(-35, -35, 5, palette.gold, nib.prop),
      ),
      rosette(20, -29, 8, { petal: palette.lightWater, heart: palette.gold, petals: 6 }),
    ),
  shirt: palette.deepWater,
  embroidery: palette.cream,
  trousers: palette.darkRed,
  boots: palette.ochre,
  girth: 9,
};

const elder: Miner = {
  head: () =>
    layers(
      shape(oval(-24, -2, 7, 17), palette.darkWood, { stroke: nib.building }),
      face({ hair: palette.cream, beard: 56 }),
      shape('-21,-24! -15,-42 2,-48 17,-41 22,-24!', palette.plum, {
        inside: line(zigzag(-22, -34, 48, 4), { colour: palette.gold }),
      }),
      shape(
        puff({ x: 0, y: -22, radiusX: 27, radiusY: 6.5, bumps: 13 }, seededRandom('fur')),
        palette.darkWood,
        { stroke: nib.building },
      ),
    ),
  shirt: palette.green,
  embroidery: palette.gold,
  trousers: palette.plum,
  boots: palette.cinnabar,
  girth: 13,
};

export const CREW = [master, apprentice, elder] as const;
