import { useStore } from 'zustand';
import { createRequiredContext } from '@/ui/services';
import type { TaleState } from '../rules/state';
import type { Tale } from '../store';

export const [TaleContext, useTale] = createRequiredContext<Tale>('TaleContext');

export const useTaleState = <Slice>(select: (state: TaleState) => Slice): Slice =>
  useStore(useTale().store, select);
