import type { Angler } from '@/features/fishing/angler';
import type { Cast } from '@/features/fishing/rules/cast/state';
import type { Fish } from '@/features/fishing/rules/fish';
import { type Glance, type Hands, REACTION } from './hands';

const FRAME = 25;

export interface Tackle extends Pick<Angler, 'input' | 'advance'> {
  readonly look: () => Cast;
}

export interface Outcome {
  readonly fish: Fish | undefined;
  readonly landed: boolean;
  readonly fightSeconds: number;
  /** Milliseconds from the first press until the rod is ready again. */
  readonly duration: number;
}

interface Approach {
  readonly hands: Hands;
  /** Recalls the line when this says so. */
  readonly givesUp?: (cast: Cast) => boolean;
}

const CHARGED = 0.8;

function holds(glance: Glance, hands: Hands): boolean {
  const { phase, power } = glance.seen;
  if (phase === 'idle' || phase === 'bite') return true;
  if (phase === 'charge') return power < CHARGED;
  return phase === 'reel' && hands(glance);
}

/** One cast from the first press to its end, by presses and releases alone. */
export function playCast({ look, input, advance }: Tackle, { hands, givesUp }: Approach): Outcome {
  const sights: Cast[] = [];
  let last = look();
  let duration = 0;
  do {
    last = look();
    sights.push(last);
    const seen = sights[Math.max(0, sights.length - 1 - REACTION / FRAME)] ?? last;
    const wanted = holds({ seen, holding: last.holding, time: duration }, hands);
    if (wanted !== last.holding) input(wanted ? 'press' : 'release');
    advance(FRAME);
    duration += FRAME;
    if (givesUp?.(look())) input('recall');
  } while (look().phase !== 'idle');
  input('release');
  return {
    fish: last.visitor?.fish,
    landed: last.phase === 'landing',
    fightSeconds: last.fight?.seconds ?? 0,
    duration,
  };
}
