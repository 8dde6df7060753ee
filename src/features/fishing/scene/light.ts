import { type Colour, mix } from '@/art/palette';
import { recordOf } from '@/core/collections';
import { type TimeOfDay, TIMES_OF_DAY, type Weather } from '../content/sky';
import type { Follow } from './follow';

/** How much there is of each time of day and each weather. They fade into one another. */
export type Light = Readonly<Record<TimeOfDay | 'rain' | 'fog', number>>;

const PARTS = [...TIMES_OF_DAY, 'rain', 'fog'] as const;
const FADE_RATE = 1.6;
const NEAR_ENOUGH = 0.02;

export const lightOf = (time: TimeOfDay, weather: Weather): Light =>
  recordOf(PARTS, (part) => Number(part === time || part === weather));

export const fadeLight = (light: Light, target: Light, follow: Follow): Light =>
  recordOf(PARTS, (part) =>
    Math.abs(light[part] - target[part]) < NEAR_ENOUGH
      ? target[part]
      : follow(light[part], target[part], FADE_RATE),
  );

const SHADES: readonly (readonly [keyof Light, Colour, number])[] = [
  ['dawn', '#FFE2D2', 0.8],
  ['dusk', '#F2BFA4', 0.9],
  ['rain', '#A9B9C4', 0.55],
  ['night', '#6779AE', 1],
];

/** What daylight colours are multiplied by. Below 1, `depth` keeps the actors easy to see. */
export const shadeOf = (light: Light, depth = 1): Colour =>
  SHADES.reduce<Colour>(
    (shade, [part, colour, most]) => mix(shade, colour, light[part] * most * depth),
    '#FFFFFF',
  );
