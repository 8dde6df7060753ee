import { entriesOf } from '@/core/collections';
import { each, layers, line, nib, oval, place, rosette, shadow, shape, type Svg } from '@/art/kit';
import { birch } from '@/art/nature/birch';
import { bush } from '@/art/nature/bush';
import { fern } from '@/art/nature/fern';
import { fir } from '@/art/nature/fir';
import { flyAgaric } from '@/art/nature/flyAgaric';
import { reeds } from '@/art/nature/reeds';
import { rock } from '@/art/nature/rock';
import { palette } from '@/art/palette';
import type { Composition, SceneryKind } from '../layout/composition';

const waystone = (): Svg =>
  layers(
    shadow(oval(2, 0, 19, 3.5)),
    shape('-15,0! -14,-22 -3,-36 11,-28 16,0!', palette.stone, {
      inside: shadow('3,-38! 9,-20 9,2! 20,2! 20,-38!'),
      stroke: nib.prop,
    }),
    line(
      each([-23, -16, -9], (y) => `M-9 ${y}q2 -3 4 0t4 0t4 0t4 0`),
      { width: nib.pattern },
    ),
  );

const lily = (): Svg =>
  layers(
    shape('M0 0L12 -2A13 5 0 1 0 12 2Z', palette.green, { stroke: 0.9 }),
    place(
      { x: -3, y: -3, stretch: 0.7 },
      rosette(0, 0, 6.5, { petal: palette.cream, heart: palette.gold }),
    ),
  );

const SUBJECTS: Readonly<Record<SceneryKind, (seed: number) => Svg>> = {
  goldBirch: (seed) => birch({ seed }),
  greenBirch: (seed) => birch({ seed, colour: palette.moss }),
  fir: (seed) => fir({ seed, height: 110 }),
  darkFir: (seed) => fir({ seed, height: 120, colour: palette.darkFir }),
  bush: (seed) => bush({ seed }),
  rock: () => rock(),
  fern: () => fern(palette.moss),
  flyAgaric,
  reeds,
  waystone,
  lily,
};

export function scenery(composition: Composition): Svg {
  const things = entriesOf(composition.scenery).flatMap(([kind, spots]) =>
    spots.map((spot) => ({ kind, spot })),
  );
  return each(
    things.toSorted((a, b) => a.spot.y - b.spot.y),
    ({ kind, spot }, seed) => place(spot, SUBJECTS[kind](seed)),
  );
}
