import { type ReactNode, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  Confirm,
  deferred,
  lazyPart,
  Loading,
  Queued,
  useEntrance,
  usePopupHold,
  useToast,
} from '@/ui';
import { knownFish } from '../rules/fish';
import { useCast, useFishing, useFishingState } from './context';
import { HelpPopup } from './menu/HelpPopup';
import { Menu } from './menu/Menu';
import type { Panel } from './menu/panel';
import { CatchCard } from './play/CatchCard';
import { PlayScreen } from './play/PlayScreen';
import { useIsCovered } from './play/useIsCovered';
import { useDailyCheckIn } from './useDailyCheckIn';
import { useFeedback } from './useFeedback';
import { useSpokenOutcomes } from './useSpokenOutcomes';

const Shop = deferred(async () => (await import('./shop/Shop')).Shop);
const Aquarium = lazyPart(async () => (await import('./aquarium/Aquarium')).Aquarium, {
  ahead: true,
});

interface FishingScreenProps {
  readonly onSettings: () => void;
  readonly onExit: () => void;
}

export function FishingScreen({ onSettings, onExit }: FishingScreenProps): ReactNode {
  const { t } = useTranslation('fishing');
  const { dispatch, adBreaks, startOver } = useFishing();
  const toast = useToast();
  const card = useFishingState((state) => state.card);
  const fish = card && knownFish(card);
  const isIdle = useCast(({ phase }) => phase === 'idle');
  const isMenuDue = useEntrance();
  const isCovered = useIsCovered();
  const [isOnBreak, setIsOnBreak] = useState(false);
  // A stack, so that closing a panel returns to what opened it.
  const [panels, setPanels] = useState<readonly Panel[]>(fish ? [] : ['start']);
  const panel = panels.at(-1);
  const [backFrom, setBackFrom] = useState<Panel>();

  function turnTo(next: readonly Panel[]): void {
    setPanels(next);
    setBackFrom(next.length < panels.length ? panel : undefined);
  }

  const open = (next: Panel): void => turnTo([...panels, next]);
  const close = (): void => turnTo(panels.slice(0, -1));

  useSpokenOutcomes();
  useFeedback(panel === 'start');
  // After the feedback has begun to listen, or the check-in would pass in silence.
  useDailyCheckIn(panel === 'start');
  // The first menu takes its turn after the news of an absence, and holds the queue once it is open.
  usePopupHold(panel ? panel !== 'start' : !isIdle);

  async function closeCard(): Promise<void> {
    if (!dispatch({ type: 'closeCard' }).ok || !adBreaks) return;
    setIsOnBreak(true);
    await adBreaks.takeBreak();
    setIsOnBreak(false);
  }

  function reset(): void {
    if (startOver()) setPanels([]);
    else toast(t('menu.noBackup'), { tone: 'red' });
  }

  if (panel === 'aquarium') {
    return (
      <Suspense fallback={<Loading />}>
        <Aquarium onClose={close} />
      </Suspense>
    );
  }

  const menu = (
    <Menu
      isStart={panel === 'start'}
      backFrom={backFrom}
      onOpen={open}
      onClose={close}
      onSettings={onSettings}
      onExit={onExit}
    />
  );
  return (
    <>
      <PlayScreen isPlaying={!panel && !isCovered && !isOnBreak} onOpen={open} />
      {card && fish && isIdle && !panel && (
        <CatchCard
          fish={fish}
          card={card}
          onMakeRoom={() => open('aquarium')}
          onClose={() => void closeCard()}
        />
      )}
      {panel === 'start' && <Queued>{isMenuDue && menu}</Queued>}
      {panel === 'pause' && menu}
      {(panel === 'shop' || panel === 'diary' || panel === 'rewards') && (
        <Shop initialTab={panel} onClose={close} />
      )}
      {panel === 'help' && <HelpPopup onClose={close} />}
      {panel === 'reset' && (
        <Confirm
          title={t('menu.reset')}
          confirmLabel={t('menu.reset')}
          onConfirm={reset}
          onClose={close}
        >
          {t('menu.resetWarning')}
        </Confirm>
      )}
    </>
  );
}
