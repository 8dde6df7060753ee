import type { MouseEvent } from 'react';
import type { Sound } from '@/platform/audio/sound';
import { useNudge } from '../motion';
import { useSound } from '../services';
import { sounds } from '../sounds';

export interface Pressable {
  readonly onClick?: (event: MouseEvent<HTMLElement>) => void;
  /** Why it can't be pressed now. It stays focusable, and answers a press with a "no". */
  readonly refusal?: string;
  /** In place of the usual knock; `null` when the action makes its own sound. */
  readonly sound?: Sound | null;
}

/** A click handler that answers with sound, or shakes its element and refuses. */
export function usePress({
  onClick,
  refusal,
  sound = sounds.press,
}: Pressable): (event: MouseEvent<HTMLElement>) => void {
  const play = useSound();
  const nudge = useNudge();
  return (event) => {
    if (refusal) {
      event.preventDefault();
      play(sounds.refuse);
      nudge(event.currentTarget, 'shake');
      return;
    }
    if (sound) play(sound);
    onClick?.(event);
  };
}
