import { type ReactNode, useState } from 'react';
import type { Occasion } from '@/core/save/backups';
import { Notice } from '@/ui';
import { useRefusalText } from '../save/useRefusalText';
import { useGame } from '../visit';

interface Replacing {
  readonly replaceWith: (text: string) => void;
  /** Why the last try changed nothing. */
  readonly trouble: ReactNode;
}

export function useReplacing(occasion: Occasion): Replacing {
  const { save } = useGame();
  const wordRefusal = useRefusalText();
  const [reason, setReason] = useState<string>();
  return {
    trouble: reason && <Notice tone="red">{reason}</Notice>,
    replaceWith: (text) => {
      const result = save.replace(text, occasion);
      if (!result.ok) setReason(wordRefusal(result.refusal));
    },
  };
}
