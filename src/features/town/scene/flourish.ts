import { palette } from '@/art/palette';
import { type Area, centreOf } from '@/core/geometry';
import {
  type Animations,
  type Burst,
  paintBurst,
  type Pen,
  type Placement,
  sway,
  useAnimations,
} from '@/stage/scene';
import { BUILDING_IDS, type BuildingId } from '../content/buildings';
import { useEffect, useRef } from 'react';
import { useReducedMotion } from '@/ui/services';
import type { TownState } from '../rules/state';

const SECONDS = 1.6;

const CONFETTI: Burst<string> = {
  sprites: ['glitter', 'blossom'],
  count: 26,
  seconds: SECONDS,
  speed: 190,
  gravity: 170,
  spread: 150,
};

/** Begins when the new level is on screen, which is a little after it is built: it must be baked. */
export function useFlourishes(levels: TownState['levels']): Animations<BuildingId> {
  const flourishes = useAnimations<BuildingId>();
  const reducedMotion = useReducedMotion();
  const shown = useRef(levels);
  useEffect(() => {
    const risen = BUILDING_IDS.filter((id) => (levels[id] ?? 0) > (shown.current[id] ?? 0));
    shown.current = levels;
    if (!reducedMotion) risen.forEach((building) => flourishes.start(building, SECONDS));
  }, [levels, flourishes, reducedMotion]);
  return flourishes;
}

/** A golden flash, and a spring that dies away. */
export const springingUp = (share: number): Placement => ({
  stretch: 1 + 0.16 * sway(share, 0.3) * (1 - share) ** 2,
  wash: { colour: palette.sky, share: 0.85 * (1 - share) ** 3 },
});

export const paintConfetti = (pen: Pen<string>, area: Area, age: number): void =>
  paintBurst(pen, CONFETTI, centreOf(area), age);
