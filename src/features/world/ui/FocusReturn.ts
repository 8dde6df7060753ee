import { type ReactNode, useEffect, useState } from 'react';
import { takeLostFocus } from '@/ui';

/** Wraps popups that replace one another: the last was opened by a button that is gone. */
export function FocusReturn({ children }: { readonly children: ReactNode }): ReactNode {
  const [opener] = useState(() => document.activeElement);
  useEffect(
    () => (opener instanceof HTMLElement ? () => takeLostFocus(opener) : undefined),
    [opener],
  );
  return children;
}
