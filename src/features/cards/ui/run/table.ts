import type { Events } from '@/core/events';
import type { Actions } from '@/core/runtime/model';
import { createRequiredContext } from '@/ui/services';
import type { CardsRefusal } from '../../rules/reducer';
import type { RunAction, RunEvent } from '../../rules/run/actions';
import type { Run } from '../../rules/run/state';

/** The run on show. The same screens serve the player's own run and a replay. */
export interface Table extends Actions<RunAction, CardsRefusal> {
  readonly run: Run;
  readonly events: Events<RunEvent>;
  readonly isReplay: boolean;
  /** The column of the room that a replay is about to enter. */
  readonly heading?: number | undefined;
}

export const [TableContext, useTable] = createRequiredContext<Table>('TableContext');
