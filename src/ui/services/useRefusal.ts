import { useShallow } from 'zustand/shallow';
import type { Refusal } from '@/core/result';
import type { Actions } from '@/core/runtime/model';
import { useMoment } from './services';

/** Why the rules would refuse this action now. It follows the time and every other action. */
export function useRefusal<Action, Why extends Refusal>(
  actions: Actions<Action, Why>,
  action: Action,
): Why | undefined {
  return useMoment(useShallow(() => actions.whyNot(action)));
}
