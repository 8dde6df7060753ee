import { HOUR } from '@/core/time/units';

const TENTHS = 10;

/**
 * How many grains make one unit of a resource. A tenth an hour is then one grain a millisecond,
 * so every amount is a whole number at every moment, and nothing is lost to rounding.
 */
export const GRAINS = TENTHS * HOUR;

export const toRate = (perHour: number): number => Math.round(perHour * TENTHS);

export const toPerHour = (rate: number): number => rate / TENTHS;

export const toUnits = (grains: number): number => Math.floor(grains / GRAINS);
