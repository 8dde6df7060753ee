import { clamp } from '@/core/geometry';
import { type Random, seededRandom } from '@/core/random';
import { box, each, layers, line, place, polyline, repeat, rounded, shape, type Svg } from '../kit';
import { type Colour, mix, palette } from '../palette';

interface Fir {
  readonly height: number;
  readonly colour?: Colour;
  readonly seed?: number;
  /** With 0 it is a far silhouette: no outline, needles or trunk. */
  readonly stroke?: number;
}

interface Skirt {
  readonly hem: number;
  readonly rise: number;
  readonly reach: number;
  readonly toothDepth: number;
  readonly colour: Colour;
  readonly stroke: number;
}

function skirt({ hem, rise, reach, toothDepth, colour, stroke }: Skirt, random: Random): Svg {
  const teeth = Math.max(3, Math.round(reach / 5.5));
  const alongHem = (tooth: number): number => reach * (1 - (2 * tooth) / teeth);
  const tipY = rounded(hem - toothDepth * 0.7);
  const sawTeeth = repeat(teeth, (tooth) => {
    const notch = `L${rounded(alongHem(tooth + 0.5) * 0.84)} ${rounded(hem - toothDepth * 0.9)}`;
    const pointY = tooth === teeth - 1 ? tipY : rounded(hem + toothDepth * random.between(0, 0.9));
    return `${notch}L${rounded(alongHem(tooth + 1))} ${pointY}`;
  });
  const apex = `0 ${rounded(hem - rise)}`;
  const hollow = `${rounded(reach * 0.3)} ${rounded(hem - rise * 0.3)}`;
  const outline = `M${apex}Q${hollow} ${rounded(reach)} ${tipY}${sawTeeth}Q-${hollow} ${apex}Z`;
  if (stroke === 0) return shape(outline, colour, { stroke });

  const needles = repeat(teeth - 1, (tooth) =>
    polyline([
      { x: alongHem(tooth + 1) * 0.86, y: tipY },
      { x: alongHem(tooth + 1) * 0.64, y: hem - toothDepth * 2 },
    ]),
  );
  return (
    shape(outline, colour, { stroke }) + line(needles, { colour: mix(colour, palette.meadow, 0.4) })
  );
}

/** Half as wide as it is high. */
export function fir({ height, colour = palette.fir, seed = 0, stroke = 1.3 }: Fir): Svg {
  const random = seededRandom('fir', seed);
  const tiers = clamp(Math.round(height / 20), 5, 10);
  const widest = height * (height > 200 ? 0.2 : 0.25);
  const trunk = box(-height * 0.018, -height * 0.15, height * 0.036, height * 0.15);
  const skirts = repeat(tiers, (tier) => {
    const share = tier / tiers;
    const hem = -height * (0.08 + share * 0.86);
    const rise = Math.min(height + hem, (height * 1.9) / tiers);
    const reach = widest * (1 - share * 0.93) * random.between(0.88, 1.12);
    return skirt({ hem, rise, reach, toothDepth: (height / tiers) * 0.26, colour, stroke }, random);
  });
  return layers(stroke > 0 && shape(trunk, palette.darkWood, { stroke }), skirts);
}

interface FirRow extends Fir {
  readonly from: number;
  readonly to: number;
  /** The height of the ground, level or at each x. */
  readonly ground: number | ((x: number) => number);
  /** The usual distance between trunks, as a share of their height. */
  readonly gap?: number;
}

/** Unoutlined unless given a stroke. */
export function firRow(row: FirRow): Svg {
  const { from, to, ground, height, colour, seed = 0, stroke = 0, gap = 0.27 } = row;
  const random = seededRandom('fir row', seed);
  const count = Math.max(1, Math.round((to - from) / (height * gap)));
  const trees = Array.from({ length: count }, (_, index) => {
    const x = from + ((index + random.between(0.15, 0.85)) * (to - from)) / count;
    const y = typeof ground === 'number' ? ground : ground(x);
    return { x, y: y + height * random.between(0, 0.12) };
  });
  return each(
    trees.toSorted((a, b) => a.y - b.y),
    (spot, index) =>
      place(
        spot,
        fir({ height: height * random.between(0.7, 1.2), colour, stroke, seed: seed + index }),
      ),
  );
}
