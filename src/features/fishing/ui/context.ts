import { useStore } from 'zustand';
import { createRequiredContext } from '@/ui/services';
import type { Cast } from '../rules/cast/state';
import type { FishingState } from '../rules/state';
import type { Fishing } from '../store';

export const [FishingContext, useFishing] = createRequiredContext<Fishing>('FishingContext');

export const useFishingState = <Slice>(select: (state: FishingState) => Slice): Slice =>
  useStore(useFishing().store, select);

/** The cast changes with every frame: select only what changes seldom. */
export const useCast = <Slice>(select: (cast: Cast) => Slice): Slice =>
  useStore(useFishing().angler.store, select);
