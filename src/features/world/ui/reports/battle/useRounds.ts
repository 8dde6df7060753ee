import { useEffect, useState } from 'react';
import type { Sound } from '@/platform/audio/sound';
import { realmSounds } from '@/ui/realm';
import { useReducedMotion, useSound } from '@/ui/services';
import type { Round } from './staging';

/** The style sheet times its motions to fit. */
const ROUND_MS = 1200;

const volley: Sound = {
  voices: [0, 0.08, 0.17].flatMap((delay) => [
    { wave: 'triangle', pitch: 240, slideTo: 120, delay, length: 0.1, level: 0.2 },
    { wave: 'noise', pitch: 3200, slideTo: 900, delay, attack: 0.2, length: 0.6, level: 0.12 },
    { wave: 'sine', pitch: 170, slideTo: 70, delay: delay + 0.7, length: 0.1, level: 0.3 },
  ]),
};

const SOUNDS: Readonly<Record<Round, Sound>> = {
  muster: realmSounds.drums,
  volley,
  charge: realmSounds.march,
  melee: realmSounds.clash,
};

interface Playback {
  /** The index of the round being fought, or the number of rounds once all are over. */
  readonly at: number;
  /** Skips to the end, or starts again from there. Under reduced motion there is only the end. */
  readonly toggle: (() => void) | undefined;
}

export function useRounds(rounds: readonly Round[], lastSound: Sound): Playback {
  const isStill = useReducedMotion();
  const play = useSound();
  const [reached, reach] = useState(0);
  const at = isStill ? rounds.length : reached;
  const round = rounds[at];

  useEffect(() => {
    play(round ? SOUNDS[round] : lastSound);
    if (!round) return undefined;
    const timer = setTimeout(() => reach(at + 1), ROUND_MS);
    return () => clearTimeout(timer);
  }, [at, round, lastSound, play]);

  return { at, toggle: isStill ? undefined : () => reach(round ? rounds.length : 0) };
}
