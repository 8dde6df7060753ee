import { TWISTS } from '../../content/reeling';
import type { Twist } from '../../content/waters';
import type { Fight } from './state';

/** What a water does to a fight at this moment. */
export interface Sway {
  /** Factors on the rise of tension and on the slack's clock. */
  readonly rise: number;
  readonly slack: number;
  /** Spools, and the fish's stamina, gained each second on a free line. */
  readonly drift: number;
  readonly recovery: number;
}

const STILL: Sway = { rise: 1, slack: 1, drift: 0, recovery: 0 };

const isInWeed = ({ distance }: Fight): boolean =>
  distance >= TWISTS.weed.from && distance <= TWISTS.weed.to;

/** From −1 in a trough to 1 on a crest. */
export const swellAt = ({ seconds }: Fight): number =>
  Math.sin((seconds / TWISTS.swell.seconds) * 2 * Math.PI);

export function swayOf(twist: Twist, fight: Fight): Sway {
  switch (twist) {
    case 'current':
      return { ...STILL, drift: TWISTS.current.drift };
    case 'weed':
      return isInWeed(fight) ? { ...STILL, rise: TWISTS.weed.rise } : STILL;
    case 'mire':
      return { ...STILL, slack: TWISTS.mire.slack };
    case 'swell':
      return { ...STILL, rise: 1 + TWISTS.swell.rise * swellAt(fight) };
    case 'depths':
      return fight.move === 'swim' ? { ...STILL, recovery: TWISTS.depths.recovery } : STILL;
  }
}
