import { type Drawing, layers, place, standing, type Svg } from '@/art/kit';
import { range, recordOf } from '@/core/collections';
import { BUILDING_IDS, type BuildingId, TOP_LEVEL } from '../content/buildings';
import type { PlotId } from './layout/composition';
import { atStage, built } from './plots/design';
import { DESIGNS, plotDrawing } from './plots/designs';
import { rampart } from './walls/rampart';
import { watchtower } from './walls/watchtower';

const WALL_FRAME = standing(136, 106, 10);

function wallSample(level: number): Svg {
  const posts = range(15).map((index) => ({ x: index * 8.6 - 60, y: 4 - (index - 7) ** 2 / 6 }));
  return (
    rampart({ posts, level, isFront: true }) + place({ x: 34, y: 6 }, watchtower(level).draw())
  );
}

function plotSample(plot: PlotId, level: number): Svg {
  const { wheel } = DESIGNS[plot];
  return layers(
    built(DESIGNS[plot], level),
    wheel && level > 0 && place(atStage(wheel.hubs, level), wheel.drawing.draw()),
  );
}

// Listed once, because a picture is cached by the identity of its drawing.
const PICTURES = recordOf(BUILDING_IDS, (building) =>
  range(TOP_LEVEL + 1).map((level) => ({
    bounds: building === 'walls' ? WALL_FRAME : plotDrawing(building, level).bounds,
    draw: () => (building === 'walls' ? wallSample(level) : plotSample(building, level)),
  })),
);

/** A building for a window, with its moving parts at rest. */
export function buildingPicture(building: BuildingId, level: number): Drawing {
  const picture = PICTURES[building][Math.min(level, TOP_LEVEL)];
  if (!picture) throw new Error(`A building has no level ${level}`);
  return picture;
}
