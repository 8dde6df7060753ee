import { useEffect, useEffectEvent } from 'react';
import { listen } from '@/platform/page';

/** Hears keys wherever the focus is, after the focused control has had its turn. */
export function useKeyDown(listener: (event: KeyboardEvent) => void): void {
  const hear = useEffectEvent(listener);
  useEffect(() => listen(window, 'keydown', (event) => hear(event)), []);
}
