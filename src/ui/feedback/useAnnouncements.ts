import { useCallback, useEffect, useRef, useState } from 'react';

const MOST_AT_ONCE = 3;
/** A screen reader has taken the words by then, and they would only litter the page. */
const KEPT_MS = 4000;

interface Announcement {
  readonly id: number;
  readonly text: string;
}

/** The latest few words for a live region. A repeat replaces its twin, and so is heard again. */
export function useAnnouncements(): readonly [readonly Announcement[], (text: string) => void] {
  const [announcements, setAnnouncements] = useState<readonly Announcement[]>([]);
  const lastId = useRef(0);

  useEffect(() => {
    if (announcements.length === 0) return undefined;
    const timer = setTimeout(setAnnouncements, KEPT_MS, []);
    return () => clearTimeout(timer);
  }, [announcements]);

  const announce = useCallback((text: string) => {
    const announcement = { text, id: ++lastId.current };
    setAnnouncements((all) =>
      [...all.filter((other) => other.text !== text), announcement].slice(-MOST_AT_ONCE),
    );
  }, []);
  return [announcements, announce];
}
