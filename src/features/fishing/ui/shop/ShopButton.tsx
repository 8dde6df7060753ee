import { type ComponentProps, type ReactNode, useRef } from 'react';
import { useNudge } from '@/ui';
import { ActionButton } from '../ActionButton';

type ShopButtonProps = Omit<ComponentProps<typeof ActionButton>, 'ref' | 'onDone'> & {
  readonly onDone?: (button: HTMLElement) => void;
};

/** The action on a shop card, whose picture jumps when it is taken. */
export function ShopButton({ onDone, ...props }: ShopButtonProps): ReactNode {
  const button = useRef<HTMLButtonElement>(null);
  const nudge = useNudge();

  function answer(): void {
    if (!button.current) return;
    nudge(button.current.closest('[data-card]')?.querySelector('img') ?? null, 'bump');
    onDone?.(button.current);
  }

  return <ActionButton size="small" {...props} ref={button} onDone={answer} />;
}
