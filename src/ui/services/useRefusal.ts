import { useMemo } from 'react';
import type { Refusal } from '@/core/result';
import type { Actions } from '@/core/runtime/model';
import { useMoment } from './services';

/** Why the rules would refuse this action now. It follows the time and every other action. */
export function useRefusal<Action, Why extends Refusal>(
  actions: Actions<Action, Why>,
  action: Action,
): Why | undefined {
  // A refusal is a new object each time, but plain JSON, so its text tells whether it has changed.
  const text = useMoment(() => JSON.stringify(actions.whyNot(action) ?? null));
  return useMemo(() => (JSON.parse(text) as Why | null) ?? undefined, [text]);
}
