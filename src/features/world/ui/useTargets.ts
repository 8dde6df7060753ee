import { distance } from '@/core/geometry';
import { useLive } from '@/ui/services';
import type { Target } from '../rules/targets/target';
import { useWorld } from './context';

/** Everywhere to march to, the nearest first. */
export function useTargets(): Target[] {
  const world = useWorld();
  const { home } = world.map;
  return useLive(() =>
    world.targets().toSorted((one, other) => distance(home, one) - distance(home, other)),
  );
}
