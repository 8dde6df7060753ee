import { type ReactNode, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { lazyPart } from '@/ui';
import type { Playback } from '../rules/replay/playback';
import { useCards, useCardsState } from './context';
import { RunMenuButton } from './run/RunMenuButton';
import { RunView } from './run/RunView';
import { TableContext } from './run/table';

const ForestEdge = lazyPart(async () => (await import('./menu/ForestEdge')).ForestEdge, {
  ahead: true,
});
const ReplayView = lazyPart(async () => (await import('./replay/ReplayView')).ReplayView, {
  ahead: true,
});

interface CardsScreenProps {
  /** The way back to town. */
  readonly exit: ReactNode;
  /** The app's own buttons. */
  readonly tools: ReactNode;
}

export function CardsScreen({ exit, tools }: CardsScreenProps): ReactNode {
  // All at once, so that no page has to wait for its words in the middle of a run.
  useTranslation(['cards', 'lore', 'items']);
  const { dispatch, whyNot, events } = useCards();
  const run = useCardsState((state) => state.run);
  const [isAtEdge, setAtEdge] = useState(false);
  const [replay, watch] = useState<Playback>();
  const table = useMemo(
    () => run && { run, dispatch, whyNot, events, isReplay: false },
    [run, dispatch, whyNot, events],
  );

  if (replay) return <ReplayView playback={replay} onClose={() => watch(undefined)} />;
  if (!table || isAtEdge) {
    return (
      <ForestEdge exit={exit} tools={tools} onEnter={() => setAtEdge(false)} onWatch={watch} />
    );
  }
  return (
    <TableContext value={table}>
      <RunView
        tools={<RunMenuButton exit={exit} tools={tools} onLeave={() => setAtEdge(true)} />}
      />
    </TableContext>
  );
}
