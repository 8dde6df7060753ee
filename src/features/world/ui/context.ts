import { useStore } from 'zustand';
import { createRequiredContext } from '@/ui/services';
import type { WorldState } from '../rules/state';
import type { World } from '../store';

export const [WorldContext, useWorld] = createRequiredContext<World>('WorldContext');

export const useWorldState = <Slice>(select: (state: WorldState) => Slice): Slice =>
  useStore(useWorld().store, select);
