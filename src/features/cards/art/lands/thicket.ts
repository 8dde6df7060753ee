import { disc, each, haze, layers, place, type Svg } from '@/art/kit';
import { band, skyBands } from '@/art/nature/bands';
import { birch } from '@/art/nature/birch';
import { birds } from '@/art/nature/birds';
import { bush } from '@/art/nature/bush';
import { cloud } from '@/art/nature/cloud';
import { fern } from '@/art/nature/fern';
import { fir, firRow } from '@/art/nature/fir';
import { flyAgaric } from '@/art/nature/flyAgaric';
import { tufts } from '@/art/nature/tufts';
import { palette } from '@/art/palette';
import { detail } from '../parts/pieces';
import { arena, BACKDROP, type Scenery } from './scenery';
import { waystone } from './props';

const GROUND = { x: -700, y: 12, width: 1400, height: 288 };

const backdrop = (): Svg =>
  layers(
    skyBands(BACKDROP, {
      colours: ['#8FA6A0', '#C4C2A4', '#EBCF9A', palette.sky, '#FAEDC4'],
      top: -370,
      horizon: -70,
    }),
    disc(-70, -112, 62, palette.lowSky),
    disc(-70, -112, 48, palette.lowSun),
    place({ x: -130, y: -236, scale: 0.85 }, cloud()),
    place({ x: 430, y: -252, scale: 0.8, flip: true }, cloud()),
    place({ x: 170, y: -330, scale: 0.7 }, cloud()),
    place({ x: 120, y: -226 }, birds()),
    band(BACKDROP, { y: -92, swell: 14, length: 110, phase: 1, colour: '#E0D3A8' }),
    firRow({ from: -700, to: 700, ground: -32, height: 66, colour: '#C5C6A0', seed: 3 }),
    band(BACKDROP, { y: -38, colour: '#C5C6A0' }),
    firRow({ from: -700, to: 700, ground: 2, height: 70, colour: '#A9B594', seed: 8, gap: 0.5 }),
    each([-560, -490, 500, 570], (x, seed) =>
      place({ x, y: 8, scale: 1.25 }, haze(birch({ seed }), 0.55)),
    ),
    band(BACKDROP, {
      y: 0,
      swell: 5,
      colour: palette.meadow,
      stroke: 1.3,
      inside: tufts(GROUND, { count: 170 }),
    }),
    arena(palette.sand),
    place({ x: -60, y: 18, scale: 0.6 }, haze(waystone(), 0.25)),
    place({ x: -28, y: 20, scale: 0.55 }, flyAgaric()),
    place({ x: -410, y: 18, scale: 0.9 }, bush()),
    place({ x: 360, y: 14, scale: 0.8 }, bush({ seed: 2 })),
  );

const edge = (): Svg =>
  layers(
    place({ x: 66, y: -62 }, fir({ height: 240, seed: 4 })),
    place({ y: -10 }, fir({ height: 385, colour: palette.darkFir, seed: 2 })),
    place({ x: 36, y: 2, scale: 0.85 }, fern()),
    place({ x: 92, y: -4, scale: 1.05 }, flyAgaric()),
    place({ x: 114, scale: 0.7, turn: 12 }, flyAgaric()),
  );

export const thicketScenery: Scenery = {
  backdrop,
  edge,
  mote: () => detail('-6,6! -4,-3 7,-6! 4,3', palette.gold),
  moteFall: 22,
  clearing: '#EFE2B8',
  wilds: palette.moss,
  growth: (seed) =>
    seed % 6 === 0
      ? place({ scale: 0.85 }, birch({ seed }))
      : fir({
          height: 92 + (seed % 4) * 12,
          colour: [palette.fir, palette.green, palette.darkFir][seed % 3],
          seed,
          stroke: 1.1,
        }),
  landmarks: [
    () =>
      place({ x: -10, y: -4 }, fir({ height: 58, colour: palette.green, stroke: 1 })) +
      place({ x: 12 }, fir({ height: 42, stroke: 1 })),
    () => place({ scale: 0.48 }, birch()),
    () =>
      place({ x: -6, scale: 0.8 }, flyAgaric()) +
      place({ x: 12, y: 2, scale: 0.5, turn: 12 }, flyAgaric()),
    () => place({ scale: 0.8 }, bush()),
  ],
};
