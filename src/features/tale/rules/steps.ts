import { type Errand, type Place, PLACE_OF } from '../content/errands';
import {
  CHAPTER_IDS,
  type ChapterId,
  LAST_STEP,
  type StepId,
  STEPS,
  stepsIn,
} from '../content/steps';
import type { Obstacle } from './obstacle';
import type { TaleState } from './state';

export interface Progress extends Errand {
  readonly place: Place;
  readonly progress: number;
  readonly status: 'open' | 'ready' | 'claimed';
}

export type ObstacleTo = (errand: Progress) => Obstacle | undefined;

export interface Step extends Progress {
  readonly id: StepId;
  readonly isPassed: boolean;
}

/** With an obstacle, the tale doesn't ask for the step: it says what would clear the way. */
export interface NextStep extends Step {
  readonly obstacle?: Obstacle;
}

export function progressOf(errand: Errand, deeds: TaleState['deeds'], isPaid: boolean): Progress {
  const progress = isPaid ? errand.goal : Math.min(errand.goal, deeds[errand.deed] ?? 0);
  const unpaid = progress < errand.goal ? 'open' : 'ready';
  return { ...errand, place: PLACE_OF[errand.deed], progress, status: isPaid ? 'claimed' : unpaid };
}

const stepOf = (tale: TaleState, id: StepId): Step => ({
  ...progressOf(STEPS[id], tale.deeds, tale.claimed.includes(id)),
  id,
  isPassed: tale.passed.includes(id),
});

/** A chapter opens when the one before is claimed or passed over. The castle's fall opens all. */
export function openChapters(tale: TaleState): readonly ChapterId[] {
  const isBehind = (id: StepId): boolean => tale.claimed.includes(id) || tale.passed.includes(id);
  const unfinished = CHAPTER_IDS.findIndex((chapter) => !stepsIn(chapter).every(isBehind));
  const isAllOpen = unfinished < 0 || stepOf(tale, LAST_STEP).status !== 'open';
  return isAllOpen ? CHAPTER_IDS : CHAPTER_IDS.slice(0, unfinished + 1);
}

export const openSteps = (tale: TaleState): Step[] =>
  openChapters(tale)
    .flatMap(stepsIn)
    .map((id) => stepOf(tale, id));

/** A reward that waits; else the first step within the player's means; else the first of all. */
export function nextStep(tale: TaleState, obstacleTo: ObstacleTo): NextStep | undefined {
  const steps = openSteps(tale);
  const ready = steps.filter(({ status }) => status === 'ready');
  if (ready.length > 0) return ready.find(({ id }) => id === LAST_STEP) ?? ready[0];

  const open = steps.filter(({ status, isPassed }) => status === 'open' && !isPassed);
  const [first] = open;
  const obstacle = first && obstacleTo(first);
  if (!obstacle) return first;
  return open.slice(1).find((step) => !obstacleTo(step)) ?? { ...first, obstacle };
}

export const isEndingDue = (tale: TaleState): boolean =>
  tale.claimed.includes(LAST_STEP) && !tale.isEndingSeen;
