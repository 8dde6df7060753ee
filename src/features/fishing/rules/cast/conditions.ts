import { isOneOf } from '@/core/collections';
import { BAIT, BOSS_CHANCE } from '../../content/bosses';
import { ASSIST_PATIENCE } from '../../content/casting';
import type { LureStats, RodStats } from '../../content/gear';
import { FOG_BITES, type Weather } from '../../content/sky';
import type { Shift } from '../../content/species';
import { VARIANT_IDS, type VariantId } from '../../content/variants';
import type { WaterId } from '../../content/waters';
import { bonusFactor } from '../bonuses';
import { effectiveLure, effectiveRod } from '../gear';
import { activeWeather, isTooDark, shiftOf, timeOfDay } from '../sky';
import type { FishingState } from '../state';
import { waterOf } from '../waters';

/** All that a cast needs to know of the saved game. */
export interface Conditions {
  /** Names the next cast's random stream. */
  readonly seed: readonly number[];
  readonly water: WaterId;
  readonly shift: Shift;
  readonly weather: Weather;
  readonly rod: RodStats;
  readonly lure: LureStats;
  /** How fast the wait for a fish passes. In the dark it is 0. */
  readonly biteRate: number;
  readonly bossChance: number;
  /** Factors on the time to hook, to ease a line in the red or heed a tell, and to take up slack. */
  readonly hookTime: number;
  readonly reactionTime: number;
  readonly slackTime: number;
  readonly tiring: number;
  /** Until the first catch, only an easy fish comes, and it always bites. */
  readonly isLesson: boolean;
  readonly sureBite: boolean;
  readonly sureVariant: VariantId | undefined;
}

export const isLesson = ({ diary }: FishingState): boolean => Object.keys(diary).length === 0;

export function conditionsOf(state: FishingState): Conditions {
  const { forced } = state;
  const weather = activeWeather(state);
  const lure = effectiveLure(state);
  const patience = state.assist || isLesson(state) ? ASSIST_PATIENCE : 1;
  const bait = state.baitBites > 0 ? BAIT.bossChance : 1;
  return {
    seed: [state.seed, state.casts],
    water: waterOf(state),
    shift: shiftOf(timeOfDay(state)),
    weather,
    rod: effectiveRod(state),
    lure,
    biteRate: isTooDark(state) ? 0 : lure.bite * (weather === 'fog' ? FOG_BITES : 1),
    bossChance: forced.boss ? 1 : BOSS_CHANCE * bait * bonusFactor(state, 'boss'),
    hookTime: patience * bonusFactor(state, 'window'),
    reactionTime: patience,
    slackTime: patience * bonusFactor(state, 'slack'),
    tiring: bonusFactor(state, 'tiring'),
    isLesson: isLesson(state) && !forced.boss,
    sureBite: forced.bite,
    sureVariant: isOneOf(VARIANT_IDS, forced.variant) ? forced.variant : undefined,
  };
}
