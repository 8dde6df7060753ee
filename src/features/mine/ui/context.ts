import { useStore } from 'zustand';
import { createRequiredContext } from '@/ui/services';
import type { MineState } from '../rules/state';
import type { Mine } from '../store';

export const [MineContext, useMine] = createRequiredContext<Mine>('MineContext');

export const useMineState = <Slice>(select: (state: MineState) => Slice): Slice =>
  useStore(useMine().store, select);
