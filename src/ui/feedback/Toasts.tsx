import {
  createContext,
  type ReactNode,
  use,
  useCallback,
  useEffect,
  useRef,
  useState,
} from 'react';
import { contains } from '@/core/geometry';
import { Plaque } from '../layout/Plaque';
import type { Tone } from '../layout/plaqueLook';
import { VisuallyHidden } from '../layout/Text';
import { keepClear } from './keepClear';
import styles from './Toasts.module.css';

const MOST_AT_ONCE = 3;
const GLANCE_MS = 2500;
const MS_PER_LETTER = 45;

interface ToastOptions {
  readonly picture?: ReactNode;
  readonly tone?: Tone;
}

interface Message extends ToastOptions {
  readonly id: number;
  readonly text: string;
  readonly until: number;
}

type Say = (text: string, options?: ToastOptions) => void;

const ToastContext = createContext<Say>(() => undefined);
const ClearContext = createContext<() => void>(() => undefined);
const AnnounceContext = createContext<(text: string) => void>(() => undefined);

/** The latest few messages, each kept long enough to be read. A repeat replaces its twin. */
function useMessages(): readonly [readonly Message[], Say, () => void] {
  const [messages, setMessages] = useState<readonly Message[]>([]);
  const lastId = useRef(0);
  const [oldest] = messages;

  useEffect(() => {
    if (!oldest) return undefined;
    const drop = (): void => setMessages((all) => all.filter((message) => message !== oldest));
    const timer = setTimeout(drop, oldest.until - performance.now());
    return () => clearTimeout(timer);
  }, [oldest]);

  const say = useCallback<Say>((text, options) => {
    const until = performance.now() + GLANCE_MS + text.length * MS_PER_LETTER;
    const message = { ...options, text, until, id: ++lastId.current };
    setMessages((all) =>
      [...all.filter((other) => other.text !== text), message].slice(-MOST_AT_ONCE),
    );
  }, []);
  const clear = useCallback(() => setMessages([]), []);
  return [messages, say, clear];
}

/** A toast lets a press through to what it covers, so only the document hears of one. */
function usePressOnToast(onPress: () => void): void {
  useEffect(() => {
    function check({ clientX: x, clientY: y }: PointerEvent): void {
      const toasts = [...document.querySelectorAll('[data-toast]')];
      if (toasts.some((toast) => contains(toast.getBoundingClientRect(), { x, y }))) onPress();
    }
    document.addEventListener('pointerdown', check, true);
    return () => document.removeEventListener('pointerdown', check, true);
  }, [onPress]);
}

export function ToastProvider({ children }: { readonly children: ReactNode }): ReactNode {
  const [toasts, toast, clear] = useMessages();
  const [announcements, announce] = useMessages();
  usePressOnToast(clear);
  return (
    <ToastContext value={toast}>
      <ClearContext value={clear}>
        <AnnounceContext value={announce}>{children}</AnnounceContext>
      </ClearContext>
      <div ref={keepClear} className={styles.toasts} aria-live="polite" data-toasts>
        {toasts.map(({ id, text, picture, tone }) => (
          <Plaque key={id} tone={tone} className={styles.toast} data-toast>
            {picture}
            {text}
          </Plaque>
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

/** Shows a short message that goes away by itself, or when pressed. */
export const useToast = (): Say => use(ToastContext);

/** Takes the toasts away early, when the page that they spoke of has been turned. */
export const useClearToasts = (): (() => void) => use(ClearContext);

/** Tells screen readers of an outcome that others see in the scene. */
export const useAnnounce = (): ((text: string) => void) => use(AnnounceContext);
