import { useStore } from 'zustand';
import type { Moment } from '@/core/runtime/runtime';
import type { ReadonlyStore } from '@/core/store';
import type { Speaker } from '@/platform/audio/speaker';
import { createRequiredContext } from './requiredContext';

/** What any component may need from the app. */
export interface Services {
  readonly moment: ReadonlyStore<Moment>;
  readonly speaker: Speaker;
  readonly reducedMotion: boolean;
}

const [ServicesContext, useServices] = createRequiredContext<Services>('ServicesContext');

export { ServicesContext, useServices };

/** The game time moves several times a second. Select what is shown, to render only when it changes. */
export const useMoment = <Slice>(select: (moment: Moment) => Slice): Slice =>
  useStore(useServices().moment, select);

export const useSound = (): Speaker['play'] => useServices().speaker.play;

export const useReducedMotion = (): boolean => useServices().reducedMotion;
