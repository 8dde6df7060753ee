import { entriesOf } from '@/core/collections';
import type { Point } from '@/core/geometry';
import type { Drawing } from '@/art/kit';
import { palette } from '@/art/palette';
import { barn } from '../buildings/barn';
import { church } from '../buildings/church';
import { cottage, COTTAGE_CHIMNEY } from '../buildings/cottage';
import { market } from '../buildings/market';
import { onRing, palisade, watchtower, WATCHTOWER_SPIRE } from '../buildings/palisade';
import { smithy, SMITHY_CHIMNEY } from '../buildings/smithy';
import { terem, TEREM_SPIRES } from '../buildings/terem';
import { windmill, WINDMILL_HUB, windmillSails } from '../buildings/windmill';
import { garden, haystacks, well, woodpile } from '../buildings/yards';
import type { Composition, PlotId } from '../layout/composition';
import { type Actor, offset } from './actor';
import { common } from './common';
import { spinning } from './motions';
import { flagOn, smokeFrom } from './trimmings';

type Occupant = (plot: Point) => Actor[];

const still =
  (drawing: Drawing): Occupant =>
  (at) => [{ drawing, at }];

const smoking =
  (drawing: Drawing, chimney: Point): Occupant =>
  (at) => [{ drawing, at }, ...smokeFrom(at, chimney)];

const OCCUPANTS: Readonly<Record<PlotId, Occupant>> = {
  houses: smoking(cottage(palette.green, palette.blue), COTTAGE_CHIMNEY),
  farm: (at) => [
    { drawing: windmill, at },
    { drawing: windmillSails, at: offset(at, WINDMILL_HUB), depth: at.y, motion: spinning(16) },
  ],
  sawmill: still(woodpile),
  smithy: smoking(smithy, SMITHY_CHIMNEY),
  market: still(market),
  storehouse: still(barn),
  barracks: still(cottage(palette.cinnabar, palette.green)),
  archeryRange: still(garden),
  stable: still(haystacks),
  siegeWorkshop: still(cottage(palette.blue, palette.cinnabar)),
};

const ORNAMENTS = { well, goldBirch: common.goldBirch, greenBirch: common.greenBirch };

/** Extra depth, so that a front tower covers the stretches of palisade that run into it. */
const TOWER_LEAD = 100;

function walls({ walls: ring, towers }: Composition): Actor[] {
  const towerActors = towers.flatMap((degrees) => {
    const at = onRing(ring, degrees);
    const depth = at.y + (at.y > ring.y ? TOWER_LEAD : 0);
    return [...flagOn(at, WATCHTOWER_SPIRE), { drawing: watchtower, at }].map((part) => ({
      ...part,
      depth,
    }));
  });
  return [...palisade(ring), ...towerActors];
}

export const buildings = (composition: Composition): Actor[] => [
  ...walls(composition),
  ...flagOn(composition.terem, TEREM_SPIRES[0], common.goldPennant),
  ...flagOn(composition.terem, TEREM_SPIRES[1]),
  { drawing: terem, at: composition.terem },
  { drawing: church, at: composition.church },
  ...composition.ornaments.map((at) => ({ drawing: ORNAMENTS[at.kind], at })),
  ...entriesOf(composition.plots).flatMap(([plot, at]) => OCCUPANTS[plot](at)),
];
