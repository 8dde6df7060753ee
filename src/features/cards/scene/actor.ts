import type { FighterId } from '../art/figures';
import type { Cue, Who } from './cues';
import type { Stand } from './fightLayout';

/** A fighter on the stage. */
export interface Actor {
  readonly who: Who;
  readonly id: FighterId;
  readonly stand: Stand;
  readonly dead: boolean;
  readonly targeted: boolean;
}

/** A cue under way, `share` of the way through. */
export interface PlayingCue {
  readonly effect: Cue;
  readonly share: number;
}

/** 1 for the hero, who faces right, and −1 for an enemy. */
export const facingOf = ({ who }: Actor): number => (who === 'hero' ? 1 : -1);

export const cuesOf = (actor: Actor, playing: readonly PlayingCue[]): PlayingCue[] =>
  playing.filter(({ effect }) => effect.who === actor.who);

/** The dead stay on the stage through the killing blow and their fall. */
export const isGone = (actor: Actor, playing: readonly PlayingCue[]): boolean =>
  actor.dead &&
  !cuesOf(actor, playing).some(({ effect }) => effect.type === 'hit' || effect.type === 'fall');
