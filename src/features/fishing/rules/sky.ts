import { sum } from '@/core/collections';
import { seededRandom } from '@/core/random';
import {
  FOUL_WEATHER,
  TIME_LENGTHS,
  type TimeOfDay,
  TIMES_OF_DAY,
  type Weather,
  WEATHER_SPELL,
} from '../content/sky';
import type { Shift } from '../content/species';
import type { FishingState } from './state';

export const DAY_LENGTH = sum(Object.values(TIME_LENGTHS));

/** How far into a day this part of it begins. */
export const startOf = (time: TimeOfDay): number =>
  sum(TIMES_OF_DAY.slice(0, TIMES_OF_DAY.indexOf(time)).map((earlier) => TIME_LENGTHS[earlier]));

export const timeOfDay = ({ playTime }: Pick<FishingState, 'playTime'>): TimeOfDay =>
  TIMES_OF_DAY.findLast((time) => startOf(time) <= playTime % DAY_LENGTH) ?? 'dawn';

export const shiftOf = (time: TimeOfDay): Shift => (time === 'night' ? 'night' : 'day');

/** The first moment after `playTime` at which this part of the day begins. */
export const nextStartOf = (time: TimeOfDay, playTime: number): number =>
  (Math.floor((playTime - startOf(time)) / DAY_LENGTH) + 1) * DAY_LENGTH + startOf(time);

export const isTooDark = (state: FishingState): boolean =>
  timeOfDay(state) === 'night' && !state.lantern;

interface Spell {
  readonly weather: Weather;
  readonly from: number;
  readonly until: number;
}

/** The rain or fog that is here now, or else comes next. */
function foulSpell({ seed, playTime }: FishingState): Spell {
  const index = Math.floor(playTime / WEATHER_SPELL);
  const random = seededRandom(seed, 'weather', index);
  const until = (index + 1) * WEATHER_SPELL;
  const from = until - random.integer(FOUL_WEATHER.shortest, FOUL_WEATHER.longest);
  return { weather: random.pick<Weather>(['rain', 'fog']), from, until };
}

export function activeWeather(state: FishingState): Weather {
  const { weather, from } = foulSpell(state);
  return state.forced.weather ?? (state.playTime >= from ? weather : 'clear');
}

/** The play time at which the time of day or the weather next changes. */
export function nextSkyChange(state: FishingState): number {
  const { from, until } = foulSpell(state);
  const starts = TIMES_OF_DAY.map((time) => nextStartOf(time, state.playTime));
  return Math.min(state.playTime < from ? from : until, ...starts);
}
