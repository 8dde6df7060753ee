import { createContext, type ReactNode, type RefObject, use, useEffect, useRef } from 'react';
import { allOf, listen } from '@/platform/page';

const PageFocus = createContext<RefObject<HTMLElement | null>>({ current: null });

/** Remembers the control that last had the focus outside any dialog. */
export function PageFocusProvider({ children }: { readonly children: ReactNode }): ReactNode {
  const control = useRef<HTMLElement>(null);
  useEffect(
    () =>
      allOf(
        listen(document, 'focusin', ({ target }) => {
          if (target instanceof HTMLElement && !target.closest('[role=dialog]'))
            control.current = target;
        }),
        // A press on the picture lets go of the control, and the next Space must not press it.
        listen(document, 'focusout', ({ target, relatedTarget }) => {
          if (target === control.current && !relatedTarget) control.current = null;
        }),
      ),
    [],
  );
  return <PageFocus value={control}>{children}</PageFocus>;
}

export const usePageFocus = (): RefObject<HTMLElement | null> => use(PageFocus);
