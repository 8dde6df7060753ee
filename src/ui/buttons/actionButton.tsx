import type { ComponentProps, ReactNode } from 'react';
import type { Refusal } from '@/core/result';
import type { Actions } from '@/core/runtime/model';
import { useRefusal } from '../services';
import { Button } from './Button';

interface ActionButtonProps<Action> extends Omit<
  ComponentProps<typeof Button>,
  'onClick' | 'refusal'
> {
  readonly action: Action;
  readonly onDone?: () => void;
}

/** A feature's button: it takes an action, or says why the rules would refuse it. */
export function createActionButton<Action, Why extends Refusal>(
  useFeature: () => Actions<Action, Why>,
  useRefusalText: () => (why: Why) => string,
): (props: ActionButtonProps<Action>) => ReactNode {
  return function ActionButton({ action, onDone, ...button }) {
    const feature = useFeature();
    const why = useRefusal(feature, action);
    const explain = useRefusalText();
    return (
      <Button
        {...button}
        refusal={why && explain(why)}
        onClick={() => feature.dispatch(action).ok && onDone?.()}
      />
    );
  };
}
