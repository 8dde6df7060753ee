import { createContext, type ReactNode, use } from 'react';
import { plaqueLook } from '../layout/plaqueLook';
import { VisuallyHidden } from '../layout/Text';
import styles from './Toasts.module.css';
import { useAnnouncements } from './useAnnouncements';
import { type Message, type Say, useToastQueue } from './useToastQueue';

const ToastContext = createContext<Say>(() => undefined);
const ClearContext = createContext<() => void>(() => undefined);
const AnnounceContext = createContext<(text: string) => void>(() => undefined);

interface ToastProps {
  readonly message: Message;
  readonly isShown: boolean;
  readonly onPress: () => void;
}

/** A screen reader hears it at once, while it may still be waiting for its turn. */
function Toast({ message, isShown, onPress }: ToastProps): ReactNode {
  const { text, picture, detail, tone = 'blue' } = message;
  const look = isShown ? plaqueLook(tone, styles.toast) : { className: styles.waiting };
  return (
    <div {...look} role="presentation" data-toast onClick={onPress}>
      {isShown && picture}
      <span>{text}</span>
      {isShown && detail}
    </div>
  );
}

export function ToastProvider({ children }: { readonly children: ReactNode }): ReactNode {
  const { messages, say, clear, dismissAll } = useToastQueue();
  const [announcements, announce] = useAnnouncements();
  return (
    <ToastContext value={say}>
      <ClearContext value={clear}>
        <AnnounceContext value={announce}>{children}</AnnounceContext>
      </ClearContext>
      <div className={styles.line} aria-live="polite" data-toasts>
        {messages.map((message, place) => (
          <Toast key={message.id} message={message} isShown={place === 0} onPress={dismissAll} />
        ))}
      </div>
      <VisuallyHidden aria-live="polite">
        {announcements.map(({ id, text }) => (
          <span key={id}>{text} </span>
        ))}
      </VisuallyHidden>
    </ToastContext>
  );
}

/** Shows a short message in the line at the top. It goes away by itself, or when pressed. */
export const useToast = (): Say => use(ToastContext);

/** Takes the toasts away early, when the page that they spoke of has been turned. */
export const useClearToasts = (): (() => void) => use(ClearContext);

/** Tells screen readers of an outcome that others see in the scene. */
export const useAnnounce = (): ((text: string) => void) => use(AnnounceContext);
