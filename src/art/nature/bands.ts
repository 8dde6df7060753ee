import type { Area } from '@/core/geometry';
import {
  box,
  each,
  fill,
  layers,
  nib,
  type Outline,
  pathData,
  shape,
  type Svg,
  through,
} from '../kit';
import { type Colour, palette } from '../palette';

const STEP = 24;
/** A band overhangs its area, so that its outline shows only along the wavy top. */
const OVERHANG = 12;

export interface Wave {
  readonly y: number;
  /** How far the edge rises above `y` and sinks below it. */
  readonly swell?: number;
  /** Roughly a sixth of the way from one crest to the next. */
  readonly length?: number;
  readonly phase?: number;
}

export function waveHeight({ y, swell = 7, length = 140, phase = 0 }: Wave, x: number): number {
  const angle = x / length + phase;
  return y + swell * (Math.sin(angle) + 0.3 * Math.sin(angle * 2.3 + phase));
}

/** Everything in the area below a wavy edge. */
function belowWave(area: Area, wave: Wave): Outline {
  const left = area.x - OVERHANG;
  const edge = Array.from(
    { length: Math.ceil((area.width + 2 * OVERHANG) / STEP) + 1 },
    (_, index) => {
      const x = left + index * STEP;
      return { x, y: waveHeight(wave, x) };
    },
  );
  return `${pathData(through(edge), false)}V${area.y + area.height + OVERHANG}H${left}Z`;
}

interface Band extends Wave {
  readonly colour: Colour;
  readonly stroke?: number;
  readonly inside?: Svg;
}

/** Ground, a hill or water, from a wavy edge down to the bottom of the area. */
export const band = (area: Area, { colour, stroke = nib.none, inside, ...wave }: Band): Svg =>
  shape(belowWave(area, wave), colour, { stroke, inside });

const DAY = [palette.zenith, palette.highSky, palette.sky, palette.lowSky, palette.horizon];

interface Sky {
  /** From the top down. */
  readonly colours?: readonly Colour[];
  /** The bands share the height between these two. The first and last run on to the area's edges. */
  readonly top?: number;
  readonly horizon?: number;
}

export function skyBands(area: Area, sky: Sky = {}): Svg {
  const { colours = DAY, top = area.y, horizon = area.y + area.height } = sky;
  const [highest = palette.zenith, ...lower] = colours;
  const depth = (horizon - top) / colours.length;
  return layers(
    fill(box(area.x, area.y, area.width, area.height), highest),
    each(lower, (colour, index) =>
      band(area, { colour, y: top + depth * (index + 1), phase: index * 2 }),
    ),
  );
}
