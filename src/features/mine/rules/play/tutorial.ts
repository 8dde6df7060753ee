import { TUTORIAL_STEPS, type TutorialStep } from '../../content/tutorial';
import { topLevel } from '../queries/crew';
import type { Table } from './table';

/** Moves the tutorial on if it was asking for this. */
export function learn(table: Table, lesson: TutorialStep): void {
  const { state, season } = table;
  if (state.tutorial !== lesson) return;
  state.tutorial = TUTORIAL_STEPS[TUTORIAL_STEPS.indexOf(lesson) + 1] ?? 'done';
  // Whoever ran ahead is not asked to save up for a second, dearer upgrade.
  if (topLevel(season) > 1) learn(table, 'upgrade');
}
