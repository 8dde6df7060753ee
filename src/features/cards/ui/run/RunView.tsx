import type { ReactNode } from 'react';
import { lazyPart } from '@/ui';
import { landOf } from '../../rules/run/state';
import { FightScreen } from '../fight/FightScreen';
import { MapScreen } from '../map/MapScreen';
import { RunBar } from './RunBar';
import { useTable } from './table';
import { Tablecloth } from './Tablecloth';
import { useRoadFeedback } from './useRoadFeedback';

const Room = lazyPart(async () => (await import('../rooms/Room')).Room, { ahead: true });

/** The page for wherever the run now is. */
export function RunView({ tools }: { readonly tools: ReactNode }): ReactNode {
  const { run } = useTable();
  const { stage, land } = run;
  useRoadFeedback();
  if (stage.kind === 'fight') return <FightScreen stage={stage} tools={tools} />;
  if (stage.kind === 'map') return <MapScreen key={land} tools={tools} />;
  return (
    <Tablecloth key={stage.kind} land={landOf(run)} bar={<RunBar tools={tools} />}>
      <Room />
    </Tablecloth>
  );
}
