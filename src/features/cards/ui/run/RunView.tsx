import type { ReactNode } from 'react';
import { lazyPart } from '@/ui';
import { FightScreen } from '../fight/FightScreen';
import { useTable } from './table';
import { useRoadFeedback } from './useRoadFeedback';

// The fight is the heaviest page, so its first picture waits for none of the others.
const MapScreen = lazyPart(async () => (await import('../map/MapScreen')).MapScreen, {
  ahead: true,
});
const RoomScreen = lazyPart(async () => (await import('../rooms/RoomScreen')).RoomScreen, {
  ahead: true,
});

/** The page for wherever the run now is. */
export function RunView({ tools }: { readonly tools: ReactNode }): ReactNode {
  const { stage, land } = useTable().run;
  useRoadFeedback();
  if (stage.kind === 'fight') return <FightScreen stage={stage} tools={tools} />;
  if (stage.kind === 'map') return <MapScreen key={land} tools={tools} />;
  return <RoomScreen key={stage.kind} tools={tools} />;
}
