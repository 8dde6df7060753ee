import type { ComponentProps, ReactNode } from 'react';
import { Button } from '@/ui';
import type { PlayerAction } from '../rules/actions';
import { useAction } from './useAction';

interface ActionButtonProps extends Omit<ComponentProps<typeof Button>, 'onClick' | 'refusal'> {
  readonly action: PlayerAction;
  readonly onDone?: () => void;
}

export function ActionButton({ action, onDone, ...button }: ActionButtonProps): ReactNode {
  return <Button {...button} {...useAction(action, onDone)} />;
}
