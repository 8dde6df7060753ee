import { Portal } from 'radix-ui';
import { DismissableLayer, Popper } from 'radix-ui/internal';
import type { ReactNode, RefObject } from 'react';
import { plaqueLook } from '../layout/plaqueLook';
import styles from './TipBubble.module.css';

interface TipBubbleProps {
  readonly anchor: RefObject<HTMLElement | null>;
  readonly onDismiss: () => void;
  readonly children: ReactNode;
}

/** Radix's own tooltip has to wrap its button, which would put all this in every screen's script. */
export function TipBubble({ anchor, onDismiss, children }: TipBubbleProps): ReactNode {
  return (
    <Popper.Root>
      <Popper.Anchor virtualRef={anchor} />
      <Portal.Root asChild>
        <DismissableLayer.Root asChild onDismiss={onDismiss}>
          <Popper.Content
            role="tooltip"
            side="top"
            sideOffset={8}
            collisionPadding={16}
            {...plaqueLook('dark', styles.tip)}
          >
            {children}
          </Popper.Content>
        </DismissableLayer.Root>
      </Portal.Root>
    </Popper.Root>
  );
}
