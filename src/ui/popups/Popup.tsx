import { Dialog } from 'radix-ui';
import type { KeyboardEvent, ReactNode } from 'react';
import { ribbon, RIBBON_SLICES } from '@/art/ornament/ribbon';
import { plaqueLook } from '../layout/plaqueLook';
import { cssImage } from '../pictures/pictureUrl';
import { CloseButton } from './CloseButton';
import { Footer } from './Footer';
import { CarriedNotice } from './LastingNotice';
import styles from './Popup.module.css';
import { usePopupHold } from './PopupQueue';
import { ScrollingBody } from './ScrollingBody';
import { usePanel } from './usePanel';

interface PopupProps {
  readonly title: string;
  /** Leave out for a popup that only its own buttons can end. */
  readonly onClose?: () => void;
  /** Buttons that stay in sight while the body scrolls. */
  readonly footer?: ReactNode;
  /** On a turned phone the footer stands beside the body, which would be a slit above it. */
  readonly footerAside?: boolean;
  readonly size?: 'small' | 'medium' | 'wide';
  /** Keeps one height whatever it holds, so that tabs don't jump. */
  readonly tall?: boolean;
  readonly children?: ReactNode;
}

/** Radix wraps Shift+Tab round from the first control only, and a popup opens with none focused. */
function wrapBackFromPanel(event: KeyboardEvent<HTMLElement>): void {
  if (event.key !== 'Tab' || !event.shiftKey || event.target !== event.currentTarget) return;
  event.preventDefault();
  [...event.currentTarget.querySelectorAll<HTMLElement>('button:not([disabled])')].at(-1)?.focus();
}

/** A modal dialog, shown by being mounted. */
export function Popup({
  title,
  onClose,
  footer,
  footerAside,
  size = 'medium',
  tall,
  children,
}: PopupProps): ReactNode {
  const { close, takeFocus, returnFocus, ignoreStrayTap } = usePanel(onClose);
  usePopupHold(true);
  const banner = { borderImageSource: cssImage(ribbon), borderImageSlice: `${RIBBON_SLICES} fill` };
  return (
    <Dialog.Root open onOpenChange={close}>
      <Dialog.Portal>
        <Dialog.Overlay className={styles.scrim}>
          <Dialog.Content
            {...plaqueLook('cream', styles.popup, styles[size], tall && styles.tall)}
            data-footer-aside={(footerAside && Boolean(footer)) || undefined}
            aria-describedby={undefined}
            onOpenAutoFocus={takeFocus}
            onCloseAutoFocus={returnFocus}
            onPointerDownOutside={ignoreStrayTap}
            onKeyDown={wrapBackFromPanel}
          >
            <div className={styles.ribbon} style={banner}>
              <Dialog.Title className={styles.title} data-popup-title>
                {title}
              </Dialog.Title>
            </div>
            <ScrollingBody>
              <CarriedNotice />
              {children}
            </ScrollingBody>
            <Footer>{footer}</Footer>
            {onClose && <CloseButton className={styles.close} onClick={close} />}
          </Dialog.Content>
        </Dialog.Overlay>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
