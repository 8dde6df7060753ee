import { lazy, type ReactNode, Suspense, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { isOneOf } from '@/core/collections';
import type { Destination } from '@/features/tale/rules/destination';
import { isEndingDue } from '@/features/tale/rules/steps';
import { BUILDING_IDS, type BuildingId } from '@/features/town/content/buildings';
import { isWorthTelling } from '@/game/absence';
import { Queued } from '@/ui';
import { goTo, paths } from '../paths';
import { useGame } from '../visit';
import { AskedBuildingContext } from './askedBuilding';
import styles from './Guided.module.css';

const RunningHead = lazy(async () => ({ default: (await import('./parts')).RunningHead }));
const WelcomeBack = lazy(async () => ({ default: (await import('./parts')).WelcomeBack }));
const Ending = lazy(async () => ({ default: (await import('./parts')).Ending }));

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
          <Suspense>
            <WelcomeBack absence={missed} onClose={absence.dismiss} />
          </Suspense>
        </Queued>
      )}
      {isTaleOver && !isCastleUntold && (
        <Queued>
          <Suspense>
            <Ending onClose={() => tale.dispatch({ type: 'dismissEnding' })} />
          </Suspense>
        </Queued>
      )}
    </>
  );
}

interface GuidedProps {
  readonly path: string;
  readonly children: ReactNode;
}

/** Gives the storyteller a row of his own above the screen, so that he covers none of it. */
export function Guided({ path, children }: GuidedProps): ReactNode {
  const isSetAside = useStore(useGame().tale.store, (tale) => tale.isSetAside);
  const isTelling = path === paths.town && !isSetAside;
  const [building, ask] = useState<BuildingId>();
  const asked = useMemo(() => building && { building, onClose: () => ask(undefined) }, [building]);

  function go(destination: Destination): void {
    const isBuilding = isOneOf(BUILDING_IDS, destination);
    ask(isBuilding ? destination : undefined);
    goTo(isBuilding ? 'town' : destination);
  }

  return (
    <div className={styles.page} data-telling={isTelling || undefined}>
      <Tidings />
      <div className={styles.head}>
        <Suspense>
          <RunningHead path={path} isTelling={isTelling} onGo={go} />
        </Suspense>
      </div>
      <div className={styles.screen}>
        <AskedBuildingContext value={asked}>{children}</AskedBuildingContext>
      </div>
    </div>
  );
}
