import { stake } from '@/art/buildings/stake';
import { box, clipped, type Drawing, each, haze, layers, place, repeat, type Svg } from '@/art/kit';
import { band, skyBands } from '@/art/nature/bands';
import { cloud } from '@/art/nature/cloud';
import { firRow } from '@/art/nature/fir';
import { tufts } from '@/art/nature/tufts';
import { mix, palette } from '@/art/palette';
import { banner } from '@/art/realm/goods';
import { groundShadow, ink, put } from '@/art/realm/parts';
import { troopFigures } from '@/art/realm/troops';
import { TROOP_IDS, type TroopId, type Troops } from '@/core/troops';

const FIELD = { x: 0, y: 0, width: 360, height: 116 };

/** Where a type's first figure stands, and how far behind it each next one does. */
const FILES: Readonly<Record<TroopId, { readonly x: number; readonly gap: number }>> = {
  infantry: { x: 68, gap: 22 },
  archers: { x: 136, gap: 19 },
  cavalry: { x: 232, gap: 17 },
  siege: { x: 320, gap: 8 },
};

/** One more figure joins a file at each of these counts. */
const RANKS = [1, 10, 20];

function file(troop: TroopId, count: number): Svg {
  const { x, gap } = FILES[troop];
  const figure = troopFigures[troop]();
  const ranks = RANKS.filter((least) => count >= least).length;
  if (ranks === 0) return put({ x, y: 104, scale: 1.25 }, haze(figure, 0.72, palette.paper));
  return repeat(ranks, (index) => {
    const behind = ranks - 1 - index;
    return place(
      { x: x - behind * gap, y: 107 - behind * 4, scale: 1.3 - behind * 0.06 },
      groundShadow(12),
      figure,
    );
  });
}

/** The host drawn up before the palisade. A type with no soldiers yet is only a pale outline. */
export const parade = (troops: Troops): Drawing => ({
  bounds: FIELD,
  draw: () =>
    clipped(
      box(1, 1, FIELD.width - 2, FIELD.height - 2),
      layers(
        skyBands(FIELD, { top: 0, horizon: 70 }),
        put({ x: 150, y: 24, scale: 0.35 }, cloud()),
        put({ x: 310, y: 30, scale: 0.3, flip: true }, cloud()),
        firRow({
          from: 0,
          to: FIELD.width,
          ground: 72,
          height: 34,
          colour: mix(palette.sage, palette.water, 0.3),
        }),
        haze(
          repeat(FIELD.width / 6 + 1, (index) =>
            put({ x: index * 6, y: 86, scale: 0.62 }, stake(32 + (index % 3) * 2, palette.wood)),
          ),
          0.3,
        ),
        band(FIELD, { y: 84, swell: 1, colour: palette.meadow, stroke: 1 }),
        tufts({ x: 6, y: 94, width: 348, height: 18 }, { count: 12 }),
        put({ x: 12, y: 98, scale: 1.85 }, banner(palette.cinnabar)),
        each(TROOP_IDS.toReversed(), (troop) => file(troop, troops[troop])),
      ),
    ) + ink(box(1, 1, FIELD.width - 2, FIELD.height - 2), 2),
});
