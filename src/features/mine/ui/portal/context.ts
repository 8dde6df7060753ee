import { createContext, use } from 'react';
import { useMoment } from '@/ui/services';
import type { MinePortal } from '../../portal';
import { useMineState } from '../context';

export const MinePortalContext = createContext<MinePortal | undefined>(undefined);

/** Stand-alone there is none. */
export const useMinePortal = (): MinePortal | undefined => use(MinePortalContext);

export function useIsAdPackReady(): boolean {
  const hasAds = useMinePortal() !== undefined;
  const readyAt = useMineState((state) => state.adPackAt);
  return useMoment(({ now }) => hasAds && now >= readyAt);
}
