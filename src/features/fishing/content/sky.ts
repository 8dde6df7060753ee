import { SECOND } from '@/core/time/units';

export const TIMES_OF_DAY = ['dawn', 'day', 'dusk', 'night'] as const;
export const WEATHERS = ['clear', 'rain', 'fog'] as const;

export type TimeOfDay = (typeof TIMES_OF_DAY)[number];
export type Weather = (typeof WEATHERS)[number];

/** In time of play: the sun stands still while nobody is fishing. */
export const TIME_LENGTHS: Readonly<Record<TimeOfDay, number>> = {
  dawn: 30 * SECOND,
  day: 150 * SECOND,
  dusk: 30 * SECOND,
  night: 90 * SECOND,
};

/** Each spell of this length opens clear, and ends in rain or fog for a part of it. */
export const WEATHER_SPELL = 230 * SECOND;
export const FOUL_WEATHER = { shortest: 45 * SECOND, longest: 75 * SECOND } as const;

export const RAIN_SPECIALS = 3;
export const FOG_BITES = 1.5;
