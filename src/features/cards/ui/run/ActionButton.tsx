import type { ComponentProps, ReactNode } from 'react';
import { Button } from '@/ui';
import type { RunAction } from '../../rules/run/actions';
import { useTable } from './table';
import { useRefusalText } from './useRefusalText';

interface ActionButtonProps extends Omit<ComponentProps<typeof Button>, 'onClick' | 'refusal'> {
  readonly action: RunAction;
  readonly onDone?: () => void;
}

/** Takes an action, or says why the rules would refuse it. */
export function ActionButton({ action, onDone, ...button }: ActionButtonProps): ReactNode {
  const { dispatch, whyNot } = useTable();
  const describe = useRefusalText();
  const take = (): void => {
    if (dispatch(action).ok) onDone?.();
  };
  return <Button {...button} refusal={describe(whyNot(action))} onClick={take} />;
}
