import type { Composition } from '../layout/composition';
import type { Actor, Levels } from './actor';
import { buildings } from './buildings';
import { life } from './life';
import { places } from './places';

const depthOf = ({ depth, at }: Actor): number => depth ?? at.y;

/** Everything that stands on the backdrop, from back to front. */
export const castOf = (composition: Composition, levels: Levels): Actor[] =>
  [
    ...life(composition, levels),
    ...buildings(composition, levels),
    ...places(composition),
  ].toSorted((a, b) => depthOf(a) - depthOf(b));
