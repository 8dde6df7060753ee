import type { Drawing } from '@/art/kit';
import { CREW } from './miners/crew';
import { portrait } from './miners/parts';

const PORTRAITS = [portrait(CREW[0]), portrait(CREW[1]), portrait(CREW[2])] as const;

/** A round portrait, by the worker's place in the crew. */
export const minerPortrait = (worker: number): Drawing => PORTRAITS[worker] ?? PORTRAITS[0];
