import { type ReactNode, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { MinePortalContext } from '@/features/mine/ui/portal/context';
import type { PortalLinks } from '@/game/portal/joinPortal';
import { isCovered, type Pauses } from '@/platform/portalPauses';
import { useFormat, useToast } from '@/ui';
import { useGame } from '../visit';
import { CloudGuard } from './CloudGuard';
import { Curtain } from './Curtain';

interface PortalFrameProps {
  readonly pauses: Pauses;
  /** Missing when the SDK did not start. */
  readonly links: PortalLinks | undefined;
  readonly children: ReactNode;
}

/** A purchase may arrive on any screen, since one that was cut short is delivered at launch. */
function useDeliveryNews(): void {
  const { t } = useTranslation('portal');
  const { mine } = useGame();
  const format = useFormat();
  const toast = useToast();
  useEffect(
    () =>
      mine.events.on('coinsReceived', ({ from, amount }) => {
        if (from === 'paidPack') toast(t('delivered', { amount: format.number(amount) }));
      }),
    [mine, format, t, toast],
  );
}

export function PortalFrame({ pauses, links, children }: PortalFrameProps): ReactNode {
  const isPaused = useStore(pauses.reasons, isCovered);
  useDeliveryNews();
  return (
    <MinePortalContext value={links}>
      {children}
      {links && <CloudGuard sync={links.sync} />}
      {isPaused && <Curtain onDismiss={pauses.dismiss} />}
    </MinePortalContext>
  );
}
