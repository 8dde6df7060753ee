import { minBy } from '@/core/collections';
import { type Area, clamp, contains, distance, type Point, type Size } from '@/core/geometry';
import type { Framing } from '@/stage';

/** Rows and columns count from 1. Row 1 is at the foot of the page. */
export interface MapSpot {
  readonly row: number;
  readonly column: number;
}

const BOSS_ROW = 20;
const MIDDLE_COLUMN = 4;
const COLUMN_GAP = 66;
const ROW_GAP = 92;
/** The start and the boss join a whole row, and their trails need room to fan out. */
const FAN_GAP = 44;
const BOSS_RISE = 50;
/** The boss's picture, which stands mostly above its point. */
const LAIR: Area = { x: -105, y: -145, width: 210, height: 230 };

export const MAP_BOUNDS: Area = { x: -236, y: -2110, width: 472, height: 2220 };

export const sameSpot = (one: MapSpot, other: MapSpot | undefined): boolean =>
  one.row === other?.row && one.column === other.column;

/** Rooms stray a little from the grid, so that trails wander. */
export function roomPoint({ row, column }: MapSpot): Point {
  if (row === 1) return { x: 0, y: 0 };
  const y = -(row - 1) * ROW_GAP - FAN_GAP;
  if (row === BOSS_ROW) return { x: 0, y: y - FAN_GAP - BOSS_RISE };
  return {
    x: (column - MIDDLE_COLUMN) * COLUMN_GAP + 5 * Math.sin(row * 2.4),
    y: y + 10 * Math.sin(row * 5.1 + column * 2.3),
  };
}

/** The room's tap target. No two overlap. */
export function roomArea(spot: MapSpot): Area {
  const { x, y } = roomPoint(spot);
  if (spot.row === BOSS_ROW) return { ...LAIR, x: x + LAIR.x, y: y + LAIR.y };
  const side = COLUMN_GAP - 1;
  return { x: x - side / 2, y: y - side / 2, width: side, height: side };
}

/** On a 320 px screen a room is narrower than a finger, and this much around it is not. */
const FINGER_REACH = 40;

/** The room that a tap means. One that can be chosen reaches a little past its area. */
export function roomAt<Spot extends MapSpot>(
  point: Point,
  rooms: readonly Spot[],
  choices: readonly Spot[],
): Spot | undefined {
  const away = (spot: Spot): number => distance(roomPoint(spot), point);
  const inReach = choices.filter((spot) => away(spot) <= FINGER_REACH);
  return minBy(inReach, away) ?? rooms.find((spot) => contains(roomArea(spot), point));
}

const LAPTOP_ZOOM = 1.25;
const MONITOR_ZOOM = 2;
const ROWS_ON_A_MONITOR = 8;

/** On a large monitor the map grows, as the buttons around it do. */
export const largestMapZoom = ({ height }: Size): number =>
  clamp(height / (ROW_GAP * ROWS_ON_A_MONITOR), LAPTOP_ZOOM, MONITOR_ZOOM);

/** All seven columns are in view, and the page scrolls up and down. */
export function mapFraming(viewport: Size): Framing {
  const forHeight = clamp(viewport.height / (ROW_GAP * 5), 0.7, largestMapZoom(viewport));
  const zoom = Math.min(viewport.width / MAP_BOUNDS.width, forHeight);
  return { bounds: MAP_BOUNDS, zoom, minZoom: zoom, maxZoom: zoom };
}
