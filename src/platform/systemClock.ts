import type { DeviceClock } from '@/core/time/deviceClock';
import { MINUTE } from '@/core/time/units';

export const systemClock: DeviceClock = {
  now: () => Date.now(),
  zoneOffset: (at) => -new Date(at).getTimezoneOffset() * MINUTE,
};
