import { entriesOf } from '@/core/collections';
import { contains, type Point } from '@/core/geometry';
import type { BuildingId } from '../../content/buildings';
import { church } from '../buildings/church';
import { mallet, PLANK_HEIGHT, scaffolding } from '../buildings/scaffolding';
import { terem, TEREM_SPIRES } from '../buildings/terem';
import { well } from '../buildings/well';
import type { Composition, PlotId } from '../layout/composition';
import { atStage } from '../plots/design';
import { DESIGNS, plotDrawing } from '../plots/designs';
import { onRing, stretchesOf } from '../walls/ring';
import { watchtower, WATCHTOWER_SPIRE } from '../walls/watchtower';
import { type Actor, type Levels, offset } from './actor';
import { common } from './common';
import { hammering, spinning } from './motions';
import { flagOn, smokeFrom } from './trimmings';

const ORNAMENTS = { well, goldBirch: common.goldBirch, greenBirch: common.greenBirch };

/** Extra depth, so that a front tower covers the stretches of wall that run into it. */
const TOWER_LEAD = 100;

/** Scaffolding with a carpenter on it, there only while the building is worked on. */
function works(building: BuildingId, at: Point, depth: number): Actor[] {
  const feet = offset(at, { x: 22, y: -PLANK_HEIGHT });
  const parts = [
    { drawing: scaffolding, at },
    { drawing: common.carpenter, at: feet },
    { drawing: mallet, at: offset(feet, { x: 8, y: -14 }), motion: hammering },
  ];
  return parts.map((part) => ({
    ...part,
    depth,
    isPresent: ({ beingBuilt }) => beingBuilt === building,
  }));
}

function walls({ walls: ring, towers, wallsArea }: Composition, level: number): Actor[] {
  const drawing = watchtower(level);
  const towerActors = towers.flatMap((degrees): Actor[] => {
    const at = onRing(ring, degrees);
    const depth = at.y + (at.y > ring.y ? TOWER_LEAD : 0);
    return [
      ...flagOn(at, WATCHTOWER_SPIRE).map((part) => ({ ...part, depth })),
      { drawing, at, depth, partOf: 'walls' },
      ...(contains(wallsArea, at) ? works('walls', at, depth) : []),
    ];
  });
  return [
    ...stretchesOf(ring, level).map((stretch): Actor => ({ ...stretch, partOf: 'walls' })),
    ...towerActors,
  ];
}

function movingParts(plot: PlotId, at: Point, level: number): Actor[] {
  const { wheel, chimney } = DESIGNS[plot];
  if (chimney) return smokeFrom(at, atStage(chimney, level));
  if (!wheel) return [];
  const hub = offset(at, atStage(wheel.hubs, level));
  return [
    {
      drawing: wheel.drawing,
      at: hub,
      depth: at.y,
      motion: spinning(wheel.secondsPerTurn),
      partOf: plot,
    },
  ];
}

const occupant = (plot: PlotId, at: Point, level: number): Actor[] => [
  { drawing: plotDrawing(plot, level), at, partOf: plot },
  ...(level > 0 ? movingParts(plot, at, level) : []),
  ...works(plot, at, at.y),
];

export const buildings = (composition: Composition, levels: Levels): Actor[] => [
  ...walls(composition, levels.walls),
  ...flagOn(composition.terem, TEREM_SPIRES[0], common.goldPennant),
  ...flagOn(composition.terem, TEREM_SPIRES[1]),
  { drawing: terem, at: composition.terem },
  { drawing: church, at: composition.church },
  ...composition.ornaments.map((at) => ({ drawing: ORNAMENTS[at.kind], at })),
  ...entriesOf(composition.plots).flatMap(([plot, at]) => occupant(plot, at, levels[plot])),
];
