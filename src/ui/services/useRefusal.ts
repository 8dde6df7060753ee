import type { Refusal } from '@/core/result';
import type { Actions } from '@/core/runtime/model';
import { useLive } from './useLive';

/** Why the rules would refuse this action now. It follows the time and every other action. */
export const useRefusal = <Action, Why extends Refusal>(
  actions: Actions<Action, Why>,
  action: Action,
): Why | undefined => useLive(() => actions.whyNot(action));
