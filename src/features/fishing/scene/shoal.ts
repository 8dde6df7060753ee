import { range } from '@/core/collections';
import type { Point } from '@/core/geometry';
import { type Frame, sway } from '@/stage/scene';
import { SPECIES, SPECIES_IN, type SpeciesId } from '../content/species';
import type { WaterId } from '../content/waters';
import { scatter } from './follow';
import { floorOf, lengthOf } from './layout';

interface Passer extends Point {
  readonly species: SpeciesId;
  readonly length: number;
  readonly facing: number;
  readonly stroke: number;
}

const LANE_DEPTH = 72;
const OFFSTAGE = 80;
/** A lane holds one fish for each stretch of this length. */
const ROOM = 520;

/** Fish that pass by in lanes. The rarer swim deeper, and each crossing brings another. */
export function shoalIn(water: WaterId, { view, ambient }: Frame): Passer[] {
  const stock = SPECIES_IN[water];
  const course = view.width + 2 * OFFSTAGE;
  const lanes = Math.max(2, Math.floor((floorOf(view) - 50) / LANE_DEPTH));
  const inLane = Math.max(1, Math.round(course / ROOM));
  return range(lanes * inLane).flatMap((index) => {
    const lane = index % lanes;
    const start = scatter(lane + 1) + Math.floor(index / lanes) / inLane;
    const crossings = start + (ambient * (14 + 12 * scatter(lane, 1))) / course;
    const depth = (lane + scatter(Math.floor(crossings) + index, lane)) / lanes;
    const species = stock[Math.floor(depth * stock.length)];
    if (!species) return [];
    const facing = lane % 2 === 0 ? 1 : -1;
    return {
      species,
      facing,
      length: lengthOf({ species, kg: SPECIES[species].minKg }) * 0.9,
      x: view.width / 2 + facing * ((crossings % 1) - 0.5) * course,
      y:
        62 + ((floorOf(view) - 150) * lane) / (lanes - 1) + 6 * sway(ambient, 6, scatter(index, 2)),
      stroke: ambient * 0.9 + scatter(index),
    };
  });
}
