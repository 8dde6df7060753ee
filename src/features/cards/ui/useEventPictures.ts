import { useEffect, useState } from 'react';
import type { Drawing, Sheet } from '@/art/kit';
import { vignettes } from '../art/vignettes';
import { type EventId, isEventId } from '../content/events';

/** Fetches the events' pictures. A plain one stands in until they come, and if they never do. */
export function useEventPictures(): (event: string | undefined) => Drawing {
  const [pictures, setPictures] = useState<Sheet<EventId>>();
  useEffect(() => {
    import('../art/eventPictures').then(
      ({ eventPictures }) => setPictures(eventPictures),
      () => setPictures(undefined),
    );
  }, []);
  return (event = '') => (isEventId(event) && pictures?.[event]) || vignettes.glade;
}
