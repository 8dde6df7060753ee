import { useMemo } from 'react';
import { useMoment } from './services';

/**
 * The answer of a query, kept up to date with the time and with every action.
 * It must be plain JSON: its text tells whether it has changed, and only a change renders.
 */
export function useLive<Answer>(query: () => Answer): Answer {
  const text = useMoment(() => JSON.stringify({ answer: query() }));
  return useMemo(() => (JSON.parse(text) as { answer: Answer }).answer, [text]);
}
