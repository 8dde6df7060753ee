import type { ReactNode } from 'react';
import { useTable } from '../run/table';
import { Campfire } from './Campfire';
import { Chest } from './Chest';
import { Crossroads } from './Crossroads';
import { Enchanter } from './Enchanter';
import { EventRoom } from './EventRoom';
import { Merchant } from './Merchant';
import { PickRoom } from './PickRoom';
import { Reward } from './Reward';
import { RunOver } from './RunOver';

export function Room(): ReactNode {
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
