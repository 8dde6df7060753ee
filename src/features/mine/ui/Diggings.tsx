import { type ReactNode, useState } from 'react';
import type { Bundle } from '@/core/items';
import { useGlide } from '@/stage';
import { Queued } from '@/ui';
import { gridOf } from '../rules/queries/ground';
import { coinsOf, isNewlyComplete, jobsSinceLook } from '../rules/queries/progress';
import type { Season } from '../rules/state';
import { NO_MARKS } from '../scene/marks';
import { useMine, useMineState } from './context';
import { Field } from './field/Field';
import { lastRowSight } from './field/framing';
import { marksFor } from './field/marks';
import { useArenaCamera } from './field/useArenaCamera';
import { useFindWorker } from './field/useFindWorker';
import { usePointerInSight } from './field/usePointerInSight';
import { useSelection } from './field/useSelection';
import { lessonFor } from './hud/lesson';
import { MineHud } from './hud/MineHud';
import { OreSheet } from './panel/OreSheet';
import { ArenasPopup } from './popups/ArenasPopup';
import { OpenedPopup, type OpenPopup } from './popups/OpenedPopup';

interface DiggingsProps {
  readonly season: Season;
  readonly stock: Bundle;
  readonly exit: ReactNode;
  readonly tools: ReactNode;
}

/** One arena in play. Its camera, selection and open popup end with it. */
export function Diggings({ season, stock, exit, tools }: DiggingsProps): ReactNode {
  const mine = useMine();
  const camera = useArenaCamera(season);
  const glideTo = useGlide(camera);
  const { layout } = gridOf(season.arena);
  const [cursor, setCursor] = useState(season.workers[0]?.cell ?? layout.start);
  const findWorker = useFindWorker(season, camera, setCursor);
  const { selection, select, aim, clear } = useSelection(season, camera, stock);
  const [popup, setPopup] = useState<OpenPopup>();
  const step = useMineState((state) => state.tutorial);
  const coins = useMineState(coinsOf);
  const lesson = lessonFor(step, season, coins);
  const hintRef = usePointerInSight(lesson, camera);
  const marks = selection ? marksFor(season, selection) : { ...NO_MARKS, pointer: lesson?.pointer };
  // After an absence, its report is the one to tell of a completed arena.
  const hasMissedJobs = useMineState((state) => jobsSinceLook(state) > 0);
  const openWorker = (worker: number): void => setPopup({ worker });
  const stay = (): void => void mine.dispatch({ type: 'stay' });
  const showLastRow = (): void => {
    glideTo(lastRowSight(layout));
    setCursor({ x: layout.start.x, y: layout.direction === 'down' ? layout.height - 1 : 0 });
  };
  const closePopup = (): void => {
    // The arena may be completed under its open popup, which has then asked the question.
    if (popup === 'arenas' && isNewlyComplete(season)) stay();
    setPopup(undefined);
  };

  return (
    <>
      <Field
        season={season}
        camera={camera}
        marks={marks}
        cursor={cursor}
        onCursor={setCursor}
        onSelect={select}
        onDeselect={clear}
        onWorker={openWorker}
      />
      <MineHud
        season={season}
        onFindWorker={findWorker}
        lesson={selection ? undefined : lesson}
        hintRef={hintRef}
        isPanelOpen={selection !== undefined}
        exit={exit}
        tools={tools}
        onOpen={setPopup}
      />
      {selection && (
        <OreSheet
          season={season}
          selection={selection}
          stock={stock}
          onAim={aim}
          onUpgrade={openWorker}
          onClose={clear}
        />
      )}
      {popup && (
        <OpenedPopup
          popup={popup}
          season={season}
          gems={stock.gems ?? 0}
          onShowLastRow={showLastRow}
          onClose={closePopup}
        />
      )}
      {isNewlyComplete(season) && !hasMissedJobs && (
        <Queued>
          <ArenasPopup season={season} onClose={stay} />
        </Queued>
      )}
    </>
  );
}
