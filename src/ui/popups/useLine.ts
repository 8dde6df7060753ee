import { useState } from 'react';

/** Adds an id to a line, and returns its removal. */
export type Join = (id: string) => () => void;

export const nowhere: Join = () => () => undefined;

export function useLine(): readonly [readonly string[], Join] {
  const [line, setLine] = useState<readonly string[]>([]);
  const [join] = useState((): Join => (id) => {
    setLine((ids) => [...ids, id]);
    return () => setLine((ids) => ids.filter((other) => other !== id));
  });
  return [line, join];
}
