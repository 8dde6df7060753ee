import { type Knot, type Outline, through } from '@/art/kit';
import { range } from '@/core/collections';
import { lerp, type Point } from '@/core/geometry';

const STATIONS = [0.015, 0.05, 0.11, ...range(9).map((step) => 0.2 + step * 0.1)];

/** A body seen from the side. Places along it go from 0 at the nose to 1 at the root of the tail. */
export interface Profile {
  /** How far the back rises above the spine, and the belly sinks below it. */
  readonly back: number;
  readonly belly: number;
  /** Where the body is deepest. */
  readonly hump?: number;
  /** 0.4 is a round snout, 1.2 a needle. */
  readonly point?: number;
  /** How far the snout is turned up. */
  readonly lift?: number;
  readonly nose?: number;
  readonly root?: number;
  readonly waist?: number;
}

/** A point of the body: `side` is −1 on the back, 0 on the spine and 1 on the belly. */
export function pointOn(profile: Profile, along: number, side: number): Point {
  const { hump = 0.4, point = 0.75, lift = 0, nose = 58, root = -36, waist = 4.5 } = profile;
  const deepest = side < 0 ? profile.back : profile.belly;
  const forward = Math.max(0, 1 - along / hump);
  const aft = Math.max(0, (along - hump) / (1 - hump));
  const depth =
    along < hump
      ? deepest * Math.cos((forward * Math.PI) / 2) ** point
      : lerp(waist, deepest, Math.abs(Math.cos((aft * Math.PI) / 2)) ** 1.35);
  return { x: lerp(nose, root, along), y: depth * side - lift * forward ** 2 };
}

/** The strip of the body between two sides. */
export function strip(profile: Profile, upper: number, lower: number): Outline {
  const edge = (side: number): Knot[] =>
    STATIONS.map((along) => ({ ...pointOn(profile, along, side), sharp: along > 0.99 }));
  return through([pointOn(profile, 0, 0), ...edge(upper), ...edge(lower).toReversed()]);
}
