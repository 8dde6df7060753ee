import { useFrame } from '@react-three/fiber';
import { useEffect, useRef } from 'react';
import { useCamera } from '@/stage';
import { frameSeconds, usePacer } from '@/stage/scene';
import { useReducedMotion } from '@/ui/services';
import type { Angler } from '../angler';
import type { Phase } from '../rules/cast/state';
import { SINKING_SECONDS } from './paintLine';
import { nextShot, type Shot, type Take } from './shot';

/** Ahead of the painters, which run at 0. */
const BEFORE_PAINTING = -1;
/** The phases in which the tackle comes to rest, and how long that takes. */
const SETTLING_SECONDS: Partial<Record<Phase, number>> = { idle: 0.6, wait: SINKING_SECONDS };

/** Works out each frame's shot once, for every layer to paint from. */
export function useShot(
  angler: Angler,
  setting: Pick<Take, 'light' | 'water' | 'isLesson'>,
): () => Shot {
  const camera = useCamera();
  const reducedMotion = useReducedMotion();
  const pacer = usePacer();
  const latest = useRef<Shot>(undefined);

  function shoot(): Shot {
    const seconds = frameSeconds();
    const timing = { seconds, ambient: reducedMotion ? 0 : seconds, reducedMotion };
    const take = { ...setting, ...timing, view: camera.view(), cast: angler.store.getState() };
    latest.current = nextShot(latest.current, take);
    return latest.current;
  }

  useFrame(shoot, BEFORE_PAINTING);

  // The picture follows the cast, so one that is paused, idle or waiting asks for no frames of its own.
  useEffect(
    () =>
      angler.store.subscribe((cast, before) => {
        if (before.phase !== cast.phase || cast.age < (SETTLING_SECONDS[cast.phase] ?? Infinity))
          pacer.ask('busy');
      }),
    [angler, pacer],
  );

  return () => latest.current ?? shoot();
}
