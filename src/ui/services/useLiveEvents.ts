import { useEffect, useEffectEvent } from 'react';
import type { Events, Typed } from '@/core/events';
import { SECOND } from '@/core/time/units';
import { useServices } from './services';

/** Anything older was met while catching up, and nobody saw it happen. */
const STILL_LIVE = 2 * SECOND;

/** Hears a feature's events as they happen before the player's eyes, to sound and animate them. */
export function useLiveEvents<Event extends Typed>(
  events: Events<Event>,
  listener: (event: Event) => void,
): void {
  const { moment } = useServices();
  const hear = useEffectEvent((event: Event, at: number) => {
    if (!document.hidden && moment.getState().now - at <= STILL_LIVE) listener(event);
  });
  useEffect(() => events.onAny((event, at) => hear(event, at)), [events]);
}
