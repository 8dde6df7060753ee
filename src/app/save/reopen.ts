import * as v from 'valibot';
import { OCCASIONS } from '@/core/save/backups';

const noteSchema = v.object({ reopenedFor: v.picklist([...OCCASIONS, 'takeOver']) });

export type Reopening = v.InferOutput<typeof noteSchema>['reopenedFor'];

/** Loads the page anew. The reason travels in the history, which is this tab's alone. */
export function reopen(reopenedFor: Reopening): void {
  history.replaceState({ reopenedFor }, '');
  location.reload();
}

export function whyReopened(): Reopening | undefined {
  const note: unknown = history.state;
  return v.is(noteSchema, note) ? note.reopenedFor : undefined;
}

export const forgetReopening = (): void => history.replaceState(null, '');
