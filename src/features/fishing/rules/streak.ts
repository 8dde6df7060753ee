import type { Turn } from '@/core/reducer';
import { type Day, withPaidDay } from '@/core/time/calendar';
import { DAY } from '@/core/time/units';
import { STREAK_PAY } from '../content/daily';
import { bonusFactor } from './bonuses';
import { awardAchievements, deedCount } from './deeds';
import type { FishingEvent } from './events';
import { pinQuests } from './quests';
import type { FishingRefusal } from './refusals';
import type { FishingState } from './state';
import { inCatches } from './waters';

const DAYS_IN_WEEK = 7;
/** Day 0 was a Thursday, and ISO weeks begin on Monday. */
const DAYS_AFTER_MONDAY = 3;

const weekOf = (day: Day): number => Math.floor((day + DAYS_AFTER_MONDAY) / DAYS_IN_WEEK);

export const hasShield = ({ streak }: FishingState, today: Day): boolean =>
  streak.shieldSpentInWeek !== weekOf(today);

export const streakPay = (state: FishingState, length: number): number =>
  Math.round(inCatches(state, STREAK_PAY[length - 1] ?? 0) * bonusFactor(state, 'streakPay'));

/** A flight can skip a date, so a day is missed only if the time that has passed agrees. */
function missedDays({ streak }: FishingState, today: Day, now: number): number {
  const byCalendar = today - (streak.paidDays.at(-1) ?? today);
  const byClock = Math.round((now - streak.paidAt) / DAY);
  return Math.max(0, Math.min(byCalendar, byClock) - 1);
}

export function checkIn(
  state: FishingState,
  { today }: { readonly today: Day },
  turn: Turn<FishingEvent>,
): FishingRefusal | void {
  const { streak } = state;
  if (streak.paidDays.includes(today)) return { code: 'alreadyClaimed' };
  const missed = missedDays(state, today, turn.now);
  const shielded = missed === 1 && hasShield(state, today);
  if (shielded) streak.shieldSpentInWeek = weekOf(today);
  streak.length = missed === 0 || shielded ? Math.min(streak.length + 1, STREAK_PAY.length) : 1;
  streak.paidDays = withPaidDay(streak.paidDays, today);
  streak.paidAt = turn.now;

  const coins = streakPay(state, streak.length);
  state.coins += coins;
  state.deeds.longestStreak = Math.max(deedCount(state, 'longestStreak'), streak.length);
  pinQuests(state, today);
  turn.emit({ type: 'checkedIn', length: streak.length, coins, shielded });
  awardAchievements(state, turn);
}
