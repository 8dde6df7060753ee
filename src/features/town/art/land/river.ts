import type { Area } from '@/core/geometry';
import { seededRandom } from '@/core/random';
import {
  fill,
  layers,
  line,
  type Outline,
  place,
  repeat,
  rounded,
  shape,
  type Svg,
} from '@/art/kit';
import { palette } from '@/art/palette';
import type { Composition } from '../layout/composition';

const AREA_PER_RIPPLE = 1300;

function between(farBank: string, nearBank: string): Outline {
  const back = nearBank.split(' ').toReversed().join(' ');
  return `${farBank}! ${back}!`;
}

function ripples(area: Area): Svg {
  const random = seededRandom('ripples');
  const strokes = repeat((area.width * area.height) / AREA_PER_RIPPLE, () => {
    const start = `M${rounded(area.x + random.share() * area.width)} ${rounded(area.y + random.share() * area.height)}`;
    return start + (random.chance(0.6) ? 'q5 -4 10 0t10 0' : 'h24');
  });
  return line(strokes, { width: 1.1, colour: palette.cream, opacity: 0.65 });
}

export function river({ river: { farBank, nearBank }, extent, bridge }: Composition): Svg {
  const water = between(farBank, nearBank);
  const inside = layers(
    place({ y: 17 }, fill(water, palette.lightWater)),
    ripples({ ...extent, y: bridge.from.y - 50, height: 200 }),
  );
  return layers(
    place({ y: -8 }, shape(water, palette.sand, { stroke: 1 })),
    place({ y: 7 }, shape(water, palette.sand, { stroke: 1 })),
    shape(water, palette.water, { inside, stroke: 1.5 }),
  );
}
