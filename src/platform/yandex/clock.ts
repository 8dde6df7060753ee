import type { DeviceClock } from '@/core/time/deviceClock';
import type { Sdk } from './sdk';

/** The server's time. While the SDK can't tell it, the device's clock carries on from the last reading. */
export function createServerClock(sdk: Sdk, device: DeviceClock): DeviceClock {
  let lead = 0;

  function readServer(): number {
    try {
      return sdk.serverTime();
    } catch {
      return NaN;
    }
  }

  return {
    zoneOffset: device.zoneOffset,
    now: () => {
      const [onServer, onDevice] = [readServer(), device.now()];
      if (Number.isFinite(onServer) && onServer > 0) lead = onServer - onDevice;
      return onDevice + lead;
    },
  };
}
