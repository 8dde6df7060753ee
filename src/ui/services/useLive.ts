import { useMemo } from 'react';
import { memoise } from '@/core/memo';
import { useMoment } from './services';

/**
 * The answer of a query, kept up to date with the time and with every action.
 * It must be plain JSON: its text tells whether it has changed, and only a change renders.
 */
export function useLive<Answer>(query: () => Answer): Answer {
  // React asks several times a render, and nothing changes without a new moment.
  const textAt = useMemo(() => memoise(() => JSON.stringify({ answer: query() })), [query]);
  const text = useMoment(textAt);
  return useMemo(() => (JSON.parse(text) as { answer: Answer }).answer, [text]);
}
