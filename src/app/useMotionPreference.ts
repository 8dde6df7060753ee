import { useSyncExternalStore } from 'react';
import { useStore } from 'zustand';
import type { Unsubscribe } from '@/core/events';
import type { Settings } from '@/game/settings';
import { listen } from '@/platform/page';

const query = (): MediaQueryList => matchMedia('(prefers-reduced-motion: reduce)');

const subscribe = (onChange: () => void): Unsubscribe => listen(query(), 'change', onChange);

/** Whether motion is reduced: by the player's setting, or else by the device's. */
export function useMotionPreference(settings: Settings): boolean {
  const onDevice = useSyncExternalStore(subscribe, () => query().matches);
  return useStore(settings.store, (state) => state.reducedMotion) ?? onDevice;
}
