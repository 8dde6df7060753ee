import { Dialog } from 'radix-ui';
import type { ReactNode } from 'react';
import { plaqueLook } from '../layout/plaqueLook';
import { Title } from '../layout/Text';
import { CloseButton } from './CloseButton';
import { Footer } from './Footer';
import { ScrollingBody } from './ScrollingBody';
import styles from './Sheet.module.css';
import { usePanel } from './usePanel';

interface SheetProps {
  readonly title: string;
  readonly picture?: ReactNode;
  readonly onClose: () => void;
  readonly footer?: ReactNode;
  readonly children?: ReactNode;
}

const stayOpen = (event: Event): void => event.preventDefault();

/** A panel about the thing that was tapped. The scene behind it stays in play. */
export function Sheet({ title, picture, onClose, footer, children }: SheetProps): ReactNode {
  const { close, takeFocus, returnFocus } = usePanel(onClose);
  return (
    <Dialog.Root open modal={false} onOpenChange={close}>
      <Dialog.Content
        {...plaqueLook('cream', styles.sheet)}
        aria-describedby={undefined}
        onOpenAutoFocus={takeFocus}
        onCloseAutoFocus={returnFocus}
        onInteractOutside={stayOpen}
      >
        <div className={styles.head}>
          {picture}
          <Dialog.Title asChild>
            <Title size="small" className={styles.title}>
              {title}
            </Title>
          </Dialog.Title>
          <CloseButton onClick={close} />
        </div>
        <ScrollingBody>{children}</ScrollingBody>
        <Footer>{footer}</Footer>
      </Dialog.Content>
    </Dialog.Root>
  );
}
