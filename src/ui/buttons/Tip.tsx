import { Slot } from 'radix-ui';
import {
  type FocusEvent,
  type PointerEvent,
  type ReactElement,
  type ReactNode,
  useEffect,
  useRef,
  useState,
} from 'react';
import { deferred } from '../lazy';

const TipBubble = deferred(async () => (await import('./TipBubble')).TipBubble, { unasked: true });

const HOVER_MS = 400;

interface TipProps {
  /** With none, there is no tooltip. */
  readonly text: ReactNode;
  /** One focusable element. */
  readonly children: ReactElement;
}

/** A tooltip. Fingers never see it, so it may only repeat what can be learnt otherwise. */
export function Tip({ text, children }: TipProps): ReactNode {
  const anchor = useRef<HTMLElement>(null);
  const [state, setState] = useState<'hidden' | 'hovered' | 'shown'>('hidden');
  const hide = (): void => setState('hidden');

  useEffect(() => {
    if (state !== 'hovered') return undefined;
    const timer = setTimeout(() => setState('shown'), HOVER_MS);
    return () => clearTimeout(timer);
  }, [state]);

  function hover({ pointerType }: PointerEvent): void {
    if (pointerType !== 'touch' && state === 'hidden') setState('hovered');
  }

  // A closing popup gives focus back, which is no reason to show a tip to a finger or a mouse.
  function showToKeyboard({ currentTarget }: FocusEvent): void {
    if (currentTarget.matches(':focus-visible')) setState('shown');
  }

  return (
    <>
      <Slot.Root
        ref={anchor}
        onPointerEnter={hover}
        onFocus={showToKeyboard}
        onPointerLeave={hide}
        onPointerDown={hide}
        onClick={hide}
        onBlur={hide}
      >
        {children}
      </Slot.Root>
      {state === 'shown' && text && (
        <TipBubble anchor={anchor} onDismiss={hide}>
          {text}
        </TipBubble>
      )}
    </>
  );
}
