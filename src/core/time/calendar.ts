import * as v from 'valibot';
import { integer } from '../save/fields';
import { DAY } from './units';

/** A local date, as whole days since 1 January 1970. */
export type Day = number;

export const dayOf = (localTime: number): Day => Math.floor(localTime / DAY);

const REMEMBERED_DAYS = 60;

/**
 * The dates on which a daily reward was paid. A list, not "the last date": then a date paid
 * while the clock was wrongly ahead doesn't block today, and going back doesn't pay twice.
 */
export const paidDaysSchema = v.pipe(v.array(integer), v.maxLength(REMEMBERED_DAYS));

export const withPaidDay = (paidDays: readonly Day[], day: Day): Day[] =>
  [...paidDays, day].slice(-REMEMBERED_DAYS);
