import { Tooltip } from 'radix-ui';
import type { FocusEvent, ReactElement, ReactNode } from 'react';
import { plaqueLook } from '../layout/plaqueLook';
import styles from './Tip.module.css';

// A closing popup gives focus back, which is no reason to show a tip to a finger or a mouse.
function onlyForKeyboard(event: FocusEvent): void {
  if (!event.currentTarget.matches(':focus-visible')) event.preventDefault();
}

interface TipProps {
  readonly text: ReactNode;
  /** One focusable element. */
  readonly children: ReactElement;
}

/** A tooltip. Fingers never see it, so it may only repeat what can be learnt otherwise. */
export function Tip({ text, children }: TipProps): ReactNode {
  return (
    <Tooltip.Provider delayDuration={400} disableHoverableContent>
      <Tooltip.Root>
        <Tooltip.Trigger asChild onFocus={onlyForKeyboard}>
          {children}
        </Tooltip.Trigger>
        <Tooltip.Portal>
          <Tooltip.Content sideOffset={8} collisionPadding={16} {...plaqueLook('dark', styles.tip)}>
            {text}
          </Tooltip.Content>
        </Tooltip.Portal>
      </Tooltip.Root>
    </Tooltip.Provider>
  );
}
