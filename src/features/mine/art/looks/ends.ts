import {
  box,
  type Drawing,
  each,
  fill,
  layers,
  line,
  nib,
  place,
  repeat,
  shape,
  type Svg,
} from '@/art/kit';
import { crystalCluster } from '@/art/nature/crystal';
import { firRow } from '@/art/nature/fir';
import { tufts } from '@/art/nature/tufts';
import { type Colour, darken, lighten, mix } from '@/art/palette';
import { dripstones } from '../finds/growths';
import { type CaveKind, END_HEIGHT, GROUND, TILES } from '../measures';
import type { Look } from './look';
import { type Ripple, rippleLine, rippleTo, tile, wrapped } from './tiling';

const { skyline: SKYLINE, zenith: ZENITH } = TILES;

/** How far the turf hangs over the grid's top edge. */
const FRINGE = 8;

export function sky(colours: readonly Colour[]): Svg {
  return each(colours, (colour, index) => {
    const y = index === 0 ? -END_HEIGHT - 20 : -END_HEIGHT + 26 + index * 48;
    return fill(rippleTo({ period: SKYLINE.width, y, swell: 6, phase: index * 2 }, -4), colour);
  });
}

export const farForest = (hill: Colour, firs: Colour): Svg =>
  layers(
    fill(rippleTo({ period: SKYLINE.width, y: -104, swell: 16, phase: 1 }, -4), hill),
    wrapped(
      SKYLINE.width,
      firRow({ from: 0, to: SKYLINE.width, ground: -46, height: 54, colour: firs }),
    ),
  );

export const skyline = (look: Look): Drawing =>
  tile({ x: 0, y: -END_HEIGHT, width: SKYLINE.width, height: END_HEIGHT + FRINGE }, () => {
    const { width } = SKYLINE;
    const crest = { period: width, y: GROUND.above - 22, swell: 4 };
    const hem = `M-32 -2${'q8 14 16 0'.repeat(width / 16 + 4)}`;
    return layers(
      look.skyline(),
      fill(rippleTo(crest, -1), look.turf),
      line(rippleLine(crest), { width: nib.prop }),
      shape(`${hem}V-12H-32Z`, darken(look.turf, 0.16), { stroke: nib.none }),
      line(hem, { width: nib.building }),
      tufts(
        { x: 12, y: -38, width: width - 24, height: 22 },
        { count: 18, colour: darken(look.turf, 0.45) },
      ),
    );
  });

/** The cave under the grid. Its origin is on the grid's bottom edge. */
export const cave = ({ wall, bedrock, strata, turf, gem }: Look, kind: CaveKind): Drawing =>
  tile({ x: 0, y: 0, ...TILES[kind] }, () => {
    const { width, height } = TILES[kind];
    const ground = GROUND[kind];
    const down = (share: number): number => Math.round(ground * share);
    const ripple = (y: number, swell: number, phase = 0): Ripple => ({
      period: width,
      y,
      swell,
      phase,
    });
    const pillar = fill(
      `-40,20! -14,${down(0.27)} -8,${down(0.54)} -16,${down(0.8)} -44,${ground}! ` +
        `44,${ground}! 18,${down(0.79)} 9,${down(0.54)} 15,${down(0.28)} 40,20!`,
      mix(wall, bedrock, 0.2),
    );
    const [roof, floor, footing] = [
      ripple(20, 5),
      ripple(ground - 18, 3, 2),
      ripple(ground + 22, 4, 4),
    ];
    return layers(
      fill(box(-4, -4, width + 8, height), mix(wall, bedrock, 0.14)),
      fill(rippleTo(ripple(down(0.3), 9, 1), height), wall),
      fill(rippleTo(ripple(down(0.62), 9, 3), height), lighten(wall, 0.45)),
      place({ x: 60 }, pillar),
      each(
        [
          [30, 1.2],
          [128, 0.9],
          [196, 1.6],
        ],
        ([x, scale]) => place({ x, y: 12, scale }, dripstones(lighten(bedrock, 0.3))),
      ),
      fill(rippleTo(roof, -4), bedrock),
      line(`M-4 -1H${width + 4}`, { width: nib.building }),
      line(rippleLine(roof), { width: nib.building }),
      fill(rippleTo(floor, height), turf),
      line(rippleLine(floor), { width: nib.prop }),
      place({ x: 190, y: ground - 10 }, crystalCluster(gem)),
      fill(rippleTo(footing, height + 4), strata[1]),
      line(rippleLine(footing), { width: nib.building }),
      fill(rippleTo(ripple(ground + 70, 6), height + 4), strata[3]),
      repeat(8, (index) =>
        line(`M${index * 32 + 6} ${ground + 40 + (index % 3) * 7}h16`, { opacity: 0.4 }),
      ),
    );
  });

/** What goes on above the skyline. */
export const zenith = (look: Look): Drawing =>
  tile({ x: 0, y: 0, ...ZENITH }, () =>
    layers(
      fill(box(-4, -4, ZENITH.width + 8, ZENITH.height + 8), look.zenith),
      look.heights?.() ?? '',
    ),
  );
