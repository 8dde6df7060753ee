import { type ComponentProps, type ReactNode, useRef } from 'react';
import { useNudge } from '@/ui';
import { ActionButton } from '../ActionButton';

type ShopButtonProps = Omit<ComponentProps<typeof ActionButton>, 'ref' | 'onDone'> & {
  readonly onDone?: (button: HTMLElement) => void;
};

/** The action on a shop card. The card's picture jumps, and it takes the focus if the button goes. */
export function ShopButton({ onDone, ...props }: ShopButtonProps): ReactNode {
  const button = useRef<HTMLButtonElement>(null);
  const nudge = useNudge();

  function answer(): void {
    const pressed = button.current;
    if (!pressed) return;
    const card = pressed.closest<HTMLElement>('[data-card]');
    nudge(card?.querySelector('img') ?? null, 'bump');
    onDone?.(pressed);
    requestAnimationFrame(() => pressed.isConnected || card?.focus());
  }

  return <ActionButton size="small" {...props} ref={button} onDone={answer} />;
}
