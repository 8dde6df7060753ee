import type { ReactNode } from 'react';
import { FightScreen } from '../fight/FightScreen';
import { MapScreen } from '../map/MapScreen';
import { Campfire } from '../rooms/Campfire';
import { Chest } from '../rooms/Chest';
import { Crossroads } from '../rooms/Crossroads';
import { Enchanter } from '../rooms/Enchanter';
import { EventRoom } from '../rooms/EventRoom';
import { Merchant } from '../rooms/Merchant';
import { PickRoom } from '../rooms/PickRoom';
import { Reward } from '../rooms/Reward';
import { RunOver } from '../rooms/RunOver';
import { RunBar } from './RunBar';
import { useTable } from './table';
import { Tablecloth } from './Tablecloth';
import { useRoadFeedback } from './useRoadFeedback';

function Room(): ReactNode {
  const { stage } = useTable().run;
  switch (stage.kind) {
    case 'reward':
      return <Reward stage={stage} />;
    case 'event':
      return <EventRoom stage={stage} />;
    case 'pick':
      return <PickRoom work={stage.work} />;
    case 'merchant':
      return <Merchant stage={stage} />;
    case 'enchanter':
      return <Enchanter stage={stage} />;
    case 'campfire':
      return <Campfire />;
    case 'chest':
      return <Chest stage={stage} />;
    case 'crossroads':
      return <Crossroads />;
    case 'over':
      return <RunOver ending={stage.ending} />;
    default:
      return null;
  }
}

/** The page for wherever the run now is. */
export function RunView({ tools }: { readonly tools: ReactNode }): ReactNode {
  const { stage, land } = useTable().run;
  useRoadFeedback();
  if (stage.kind === 'fight') return <FightScreen stage={stage} tools={tools} />;
  if (stage.kind === 'map') return <MapScreen key={land} tools={tools} />;
  return (
    <Tablecloth key={stage.kind} bar={<RunBar tools={tools} />}>
      <Room />
    </Tablecloth>
  );
}
