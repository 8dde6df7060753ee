import { range } from '@/core/collections';
import { distance, lerp, type Point } from '@/core/geometry';
import { easeInOut } from '@/stage/easing';
import type { RoomType } from '../content/ids';
import { type MapSpot, roomPoint, sameSpot } from './mapLayout';

export interface MapRoom extends MapSpot {
  readonly type: RoomType;
  /** The columns that it leads to in the row above. */
  readonly next: readonly number[];
}

export interface Progress {
  /** The rooms entered so far, in order. */
  readonly path: readonly MapSpot[];
  /** Where the hero's token stands; it walks there when this changes. */
  readonly current: MapSpot | undefined;
  readonly choices: readonly MapSpot[];
}

/** `lost` is behind the hero, or out of reach from where the hero is. */
export type Standing = 'taken' | 'open' | 'ahead' | 'lost';

export interface Trail {
  readonly points: readonly Point[];
  readonly standing: Standing;
  readonly to: MapSpot;
}

export interface Chart {
  readonly rooms: readonly { readonly room: MapRoom; readonly standing: Standing }[];
  readonly trails: readonly Trail[];
}

const STEP_LENGTH = 6;

/** A trail leaves and arrives heading up the page, bending between. */
export const alongTrail = (from: Point, to: Point, share: number): Point => ({
  x: lerp(from.x, to.x, lerp(share, easeInOut(share), 0.6)),
  y: lerp(from.y, to.y, share),
});

function pointsBetween(from: Point, to: Point): Point[] {
  const steps = Math.ceil(distance(from, to) / STEP_LENGTH);
  return range(steps + 1).map((step) => alongTrail(from, to, step / steps));
}

const exitsOf = ({ row, next }: MapRoom): MapSpot[] =>
  next.map((column) => ({ row: row + 1, column }));

const includes = (spots: readonly MapSpot[], spot: MapSpot): boolean =>
  spots.some((other) => sameSpot(spot, other));

/** Sorts rooms and trails into the way taken, the ways open now, those further on, and the rest. */
export function chart(rooms: readonly MapRoom[], { path, current, choices }: Progress): Chart {
  const reachable = [...choices, ...(current ? [current] : [])];
  for (const room of rooms.toSorted((one, other) => one.row - other.row)) {
    if (includes(reachable, room)) reachable.push(...exitsOf(room));
  }

  function standingOf(spot: MapSpot): Standing {
    if (includes(choices, spot)) return 'open';
    if (includes(path, spot)) return 'taken';
    return includes(reachable, spot) ? 'ahead' : 'lost';
  }

  function trailStanding(from: MapSpot, to: MapSpot): Standing {
    if (includes(path, from) && includes(path, to)) return 'taken';
    if (sameSpot(from, path.at(-1)) && includes(choices, to)) return 'open';
    return includes(reachable, from) ? 'ahead' : 'lost';
  }

  return {
    rooms: rooms.map((room) => ({ room, standing: standingOf(room) })),
    trails: rooms.flatMap((room) =>
      exitsOf(room).map((to) => ({
        to,
        points: pointsBetween(roomPoint(room), roomPoint(to)),
        standing: trailStanding(room, to),
      })),
    ),
  };
}
