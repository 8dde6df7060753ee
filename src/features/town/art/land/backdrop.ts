import type { Area } from '@/core/geometry';
import {
  type Drawing,
  each,
  fill,
  layers,
  oval,
  type Outline,
  type Svg,
  limb,
  union,
} from '@/art/kit';
import { tufts } from '@/art/nature/tufts';
import { palette } from '@/art/palette';
import type { Composition, Road } from '../layout/composition';
import { bridge } from './bridge';
import { distance } from './distance';
import { fields } from './fields';
import { forest } from './forest';
import { mountain } from './mountain';
import { river } from './river';
import { scenery } from './scenery';

const TRODDEN_GRASS = '#C6C27A';

const roadOutline = ({ spine, halfWidths }: Road): Outline => limb(spine, halfWidths);

function commons({ walls: { x, y, radiusX, radiusY }, square, streets }: Composition): Svg {
  const lawn = {
    x: x - radiusX * 0.8,
    y: y - radiusY * 0.55,
    width: radiusX * 1.6,
    height: radiusY * 1.2,
  };
  return layers(
    fill(oval(x, y, radiusX, radiusY), TRODDEN_GRASS),
    tufts(lawn, { count: 50, seed: 1 }),
    union(
      [oval(square.x, square.y, square.radiusX, square.radiusY), ...streets.map(roadOutline)],
      palette.sand,
      { stroke: 0.7, ink: palette.ochre },
    ),
  );
}

/** All that never moves or changes, as one opaque picture. */
export const backdrop = (composition: Composition, bounds: Area): Drawing => ({
  bounds,
  draw: () =>
    layers(
      distance(composition),
      each(composition.fields, fields),
      mountain(composition.crags),
      forest(composition),
      union(composition.roads.map(roadOutline), palette.sand, { stroke: 0.9 }),
      commons(composition),
      river(composition),
      bridge(composition.bridge),
      scenery(composition),
    ),
});
