import { range } from '@/core/collections';
import type { Point } from '@/core/geometry';
import { scatter } from '@/core/scatter';
import { type Frame, sway } from '@/stage/scene';
import { SPECIES, SPECIES_IN, type SpeciesId } from '../content/species';
import type { WaterId } from '../content/waters';
import { floorOf, lengthOf } from './layout';

interface Passer extends Point {
  readonly species: SpeciesId;
  readonly length: number;
  readonly facing: number;
  readonly stroke: number;
}

const LANE_DEPTH = 72;
const OFFSTAGE = 84;
/** A lane holds one fish for each stretch of this length. */
const ROOM = 520;

/**
 * Fish that pass by in lanes, the rarer deeper. Each passer takes turns at its own few species, so
 * no species is in view twice.
 */
export function shoalIn(
  water: WaterId,
  { view, ambient }: Pick<Frame, 'view' | 'ambient'>,
): Passer[] {
  const stock = SPECIES_IN[water];
  const course = view.width + 2 * OFFSTAGE;
  const lanes = Math.max(2, Math.floor((floorOf(view) - 50) / LANE_DEPTH));
  const count = Math.min(stock.length, lanes * Math.max(1, Math.round(course / ROOM)));
  const firstOf = (index: number): number => Math.floor((index * stock.length) / count);
  return range(count).flatMap((index) => {
    const lane = Math.floor(((index + 0.5) * lanes) / count);
    const facing = lane % 2 === 0 ? 1 : -1;
    // All start well in view, because with motion reduced they stay there.
    const start = 0.5 + (facing * (scatter(index + 1) - 0.5) * (view.width - OFFSTAGE)) / course;
    const crossings = start + (ambient * (14 + 12 * scatter(lane, 1))) / course;
    const own = stock.slice(firstOf(index), firstOf(index + 1));
    const species = own[Math.floor(crossings) % own.length];
    if (!species) return [];
    return {
      species,
      facing,
      length: lengthOf({ species, kg: SPECIES[species].maxKg }),
      x: view.width / 2 + facing * ((crossings % 1) - 0.5) * course,
      y:
        62 + ((floorOf(view) - 150) * lane) / (lanes - 1) + 6 * sway(ambient, 6, scatter(index, 2)),
      stroke: ambient * 0.9 + scatter(index),
    };
  });
}
