import { type Point } from '@/core/geometry';
import { sway } from '@/stage/easing';
import type { Frame } from '@/stage/scene';
import { SPECIES, SPECIES_IN, type SpeciesId } from '../content/species';
import type { WaterId } from '../content/waters';
import { scatter } from './follow';
import { floorOf, lengthOf } from './layout';

export interface Passer extends Point {
  readonly species: SpeciesId;
  readonly length: number;
  readonly facing: number;
  readonly stroke: number;
}

const LANES = 5;
const OFFSTAGE = 70;
const WIDE = 640;

/** Fish that pass by, one in each lane. The rarer swim deeper, and each crossing brings another. */
export function shoalIn(water: WaterId, { view, ambient }: Frame): Passer[] {
  const stock = SPECIES_IN[water];
  const course = view.width + 2 * OFFSTAGE;
  return Array.from({ length: view.width > WIDE ? 2 * LANES : LANES }, (_, index) => index).flatMap(
    (index) => {
      const lane = index % LANES;
      const crossings = scatter(index + 1) + (ambient * (14 + 12 * scatter(index, 1))) / course;
      const species =
        stock[Math.floor(((lane + scatter(Math.floor(crossings), index)) / LANES) * stock.length)];
      if (!species) return [];
      const facing = index % 2 === 0 ? 1 : -1;
      return {
        species,
        facing,
        length: lengthOf({ species, kg: SPECIES[species].minKg }) * 0.9,
        x: view.width / 2 + facing * ((crossings % 1) - 0.5) * course,
        y:
          52 +
          ((floorOf(view) - 135) * lane) / (LANES - 1) +
          6 * sway(ambient, 6, scatter(index, 2)),
        stroke: ambient * 0.9 + scatter(index),
      };
    },
  );
}
