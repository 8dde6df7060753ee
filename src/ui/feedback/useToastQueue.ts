import { type ReactNode, useCallback, useEffect, useRef, useState } from 'react';
import type { Tone } from '../layout/plaqueLook';

const MOST_IN_QUEUE = 6;
const LINGERING = { glanceMs: 2500, msPerLetter: 45 };
const HURRIED = { glanceMs: 1000, msPerLetter: 35 };

interface ToastOptions {
  readonly picture?: ReactNode;
  /** Follows the text. Like the picture, it is mounted when the toast's turn comes. */
  readonly detail?: ReactNode;
  readonly tone?: Tone;
  /** It is true on any page, so `clear` leaves it. */
  readonly outlastsPage?: boolean;
}

export interface Message extends ToastOptions {
  readonly id: number;
  readonly text: string;
}

export type Say = (text: string, options?: ToastOptions) => void;

interface ToastQueue {
  /** The first is the one shown. */
  readonly messages: readonly Message[];
  readonly say: Say;
  readonly clear: () => void;
  readonly dismissAll: () => void;
}

/** Gives a function that tells whether the player has pressed anything since it was last asked. */
function useHasPressed(): () => boolean {
  const hasPressed = useRef(false);
  useEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    for (const type of ['pointerdown', 'keydown'])
      document.addEventListener(type, () => (hasPressed.current = true), options);
    return () => listening.abort();
  }, []);
  return useCallback(() => {
    const answer = hasPressed.current;
    hasPressed.current = false;
    return answer;
  }, []);
}

/**
 * Messages take turns, each long enough to be read. The first after a press is likely its answer,
 * so it replaces the one shown. A repeat replaces its twin.
 */
export function useToastQueue(): ToastQueue {
  const [messages, setMessages] = useState<readonly Message[]>([]);
  const lastId = useRef(0);
  const shownAt = useRef(0);
  const hasPressed = useHasPressed();
  const [shown] = messages;
  const pace = messages.length > 1 ? HURRIED : LINGERING;

  useEffect(() => {
    if (shown) shownAt.current = performance.now();
  }, [shown]);

  useEffect(() => {
    if (!shown) return undefined;
    const until = shownAt.current + pace.glanceMs + shown.text.length * pace.msPerLetter;
    const drop = (): void => setMessages((all) => all.filter((message) => message !== shown));
    const timer = setTimeout(drop, until - performance.now());
    return () => clearTimeout(timer);
  }, [shown, pace]);

  const say = useCallback<Say>(
    (text, options) => {
      const message = { ...options, text, id: ++lastId.current };
      const isAnswer = hasPressed();
      const isOther = (other: Message): boolean => other.text !== text;
      setMessages((all) =>
        isAnswer
          ? [message, ...all.slice(1).filter(isOther)]
          : [...all.filter(isOther), message].slice(-MOST_IN_QUEUE),
      );
    },
    [hasPressed],
  );
  const clear = useCallback(
    () => setMessages((all) => all.filter(({ outlastsPage }) => outlastsPage)),
    [],
  );
  const dismissAll = useCallback(() => setMessages([]), []);
  return { messages, say, clear, dismissAll };
}
