import { REELING } from '../../content/reeling';
import { isInRed } from './fight';
import { isFlight } from './moves';
import type { Cast, Fight, Phase } from './state';

type FightCue =
  | 'frozen'
  | 'rally'
  | 'strain'
  | 'slack'
  | 'far'
  | 'tell'
  | 'run'
  | 'dive'
  | 'leap'
  | 'rush'
  | 'swim';

/** The one thing that the player should heed now. */
export type Cue = Exclude<Phase, 'reel'> | FightCue;

function fightCue(fight: Fight): FightCue {
  if (fight.frozen) return 'frozen';
  if (fight.rally > 0) return 'rally';
  if (isInRed(fight)) return 'strain';
  if (fight.distance >= REELING.farWarning) return 'far';
  if (isFlight(fight.move)) return fight.move;
  if (isFlight(fight.tell)) return 'tell';
  if (fight.move === 'rush') return 'rush';
  return fight.slack > 0 ? 'slack' : 'swim';
}

export function cueOf({ phase, fight }: Cast): Cue {
  if (phase !== 'reel') return phase;
  return fight ? fightCue(fight) : 'idle';
}
