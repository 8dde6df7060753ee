import { type ReactNode, useCallback, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { isOneOf } from '@/core/collections';
import type { Destination } from '@/features/tale/rules/destination';
import { isEndingDue } from '@/features/tale/rules/steps';
import { BUILDING_IDS, type BuildingId } from '@/features/town/content/buildings';
import { isWorthTelling } from '@/game/absence';
import { deferred, Queued } from '@/ui';
import { goTo, paths } from '../paths';
import { useGame } from '../visit';
import { AskedBuildingContext, AskedKnapsackContext, GoToBuildingContext } from './asked';
import styles from './Guided.module.css';

const RunningHead = deferred(async () => (await import('./RunningHead')).RunningHead, {
  unasked: true,
});
const WelcomeBack = deferred(async () => (await import('./WelcomeBack')).WelcomeBack);
const Ending = deferred(async () => (await import('@/features/tale/ui/Ending')).Ending);

/** They are mounted before any screen, so they go ahead of its popups. */
function Tidings(): ReactNode {
  const { absence, tale, world } = useGame();
  const missed = useStore(absence.store);
  const isCastleUntold = useStore(world.store, ({ castle }) => castle.isEndingDue);
  const isTaleOver = useStore(tale.store, isEndingDue);
  return (
    <>
      {isWorthTelling(missed) && (
        <Queued>
          <WelcomeBack absence={missed} onClose={absence.dismiss} />
        </Queued>
      )}
      {isTaleOver && !isCastleUntold && (
        <Queued>
          <Ending onClose={() => tale.dispatch({ type: 'dismissEnding' })} />
        </Queued>
      )}
    </>
  );
}

interface GuidedProps {
  readonly path: string;
  /** Until the first screen is painted, his row stays empty. */
  readonly isPainted: boolean;
  readonly children: ReactNode;
}

/** Gives the storyteller a row of his own above the screen, so that he covers none of it. */
export function Guided({ path, isPainted, children }: GuidedProps): ReactNode {
  const isSetAside = useStore(useGame().tale.store, (tale) => tale.isSetAside);
  const isTelling = path === paths.town && !isSetAside;
  const [wanted, ask] = useState<BuildingId | 'knapsack'>();
  const asked = useMemo(() => {
    const onClose = (): void => ask(undefined);
    if (wanted === 'knapsack') return { knapsack: { onClose } };
    return { building: wanted && { building: wanted, onClose } };
  }, [wanted]);

  const go = useCallback((destination: Destination | BuildingId): void => {
    const isWindow = destination === 'knapsack' || isOneOf(BUILDING_IDS, destination);
    ask(isWindow ? destination : undefined);
    goTo(isWindow ? 'town' : destination);
  }, []);

  return (
    <div className={styles.page} data-telling={isTelling || undefined}>
      <Tidings />
      <div className={styles.head} data-running-head>
        {isPainted && <RunningHead path={path} isTelling={isTelling} onGo={go} />}
      </div>
      <div className={styles.screen}>
        <GoToBuildingContext value={go}>
          <AskedBuildingContext value={asked.building}>
            <AskedKnapsackContext value={asked.knapsack}>{children}</AskedKnapsackContext>
          </AskedBuildingContext>
        </GoToBuildingContext>
      </div>
    </div>
  );
}
