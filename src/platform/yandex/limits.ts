import { MINUTE, SECOND } from '@/core/time/units';

const ANSWER_TIME = 10 * SECOND;

/** The SDK counts calls over this long. */
const QUOTA_PERIOD = 5 * MINUTE;

/** The SDK's promises may never settle, and its calls may throw in place of rejecting. */
export async function inTime<Value>(
  ask: () => Promise<Value>,
  limit = ANSWER_TIME,
): Promise<Value> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const expiry = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error('The portal did not answer in time')), limit);
  });
  try {
    return await Promise.race([ask(), expiry]);
  } finally {
    clearTimeout(timer);
  }
}

/** Lets so many calls through in any period, each with a time limit, and rejects the rest unsent. */
export function createQuota(
  calls: number,
  period = QUOTA_PERIOD,
): <Value>(ask: () => Promise<Value>) => Promise<Value> {
  let left = calls;
  return async (ask) => {
    if (left === 0) throw new Error('The portal has been asked too often');
    left--;
    setTimeout(() => left++, period);
    return inTime(ask);
  };
}
