import { type Area, between, clamp, lerp, type Point, type Size } from '@/core/geometry';
import type { Framing } from '@/stage';
import { REELING } from '../content/reeling';
import { type Fish, isBoss } from '../rules/fish';

/** The least of the world that is in view. The waterline is at y = 0. */
const LEAST_VIEW = { width: 380, height: 520 };
const SKY = { share: 0.4, least: 215, most: 330 };
/** On a small screen the lesson's words hide this much of the water above the bottom. */
const ROOM_FOR_NOTICES = 195;

export function frameWater(viewport: Size): Framing {
  const zoom = Math.min(viewport.width / LEAST_VIEW.width, viewport.height / LEAST_VIEW.height);
  const [width, height] = [viewport.width / zoom, viewport.height / zoom];
  const sky = clamp(height * SKY.share, SKY.least, SKY.most);
  return { bounds: { x: 0, y: -sky, width, height }, zoom, minZoom: zoom, maxZoom: zoom };
}

export const floorOf = (view: Area): number => view.y + view.height;

const spareWidth = ({ width }: Area): number => width - LEAST_VIEW.width;

export const mooring = (view: Area): number => 96 + spareWidth(view) * 0.2;

const farEdge = (view: Area): number => view.width - 40 - spareWidth(view) * 0.05;

const deepestHook = (view: Area): number =>
  Math.min(floorOf(view) * 0.52, floorOf(view) - ROOM_FOR_NOTICES);

/** The lowest that a fish on the line is shown. The first keeps above the lesson's words. */
export const deepestFish = (view: Area, isLesson: boolean): number =>
  floorOf(view) - (isLesson ? ROOM_FOR_NOTICES - 30 : 30);

/** Where the hook hangs after a cast of this power. */
export const hookSpot = (view: Area, power: number): Point => ({
  x: lerp(mooring(view) + 110, farEdge(view) - spareWidth(view) * 0.25, power),
  y: lerp(floorOf(view) * 0.26, deepestHook(view), power),
});

/** Where a fish is with so much line out: from the boat, past where it was hooked, to the deep. */
export function fightSpot(view: Area, power: number, distance: number): Point {
  const { shortCast, fullCast } = REELING.startDistance;
  const hookedAt = lerp(shortCast, fullCast, power);
  const hook = hookSpot(view, power);
  if (distance <= hookedAt)
    return between({ x: mooring(view) + 84, y: 26 }, hook, distance / hookedAt);
  const deep = { x: farEdge(view), y: floorOf(view) - 36 };
  return between(hook, deep, (distance - hookedAt) / (1 - hookedAt));
}

/** Every fish is drawn this long, and scaled. */
export const DRAWN_LENGTH = 126;

export const lengthOf = ({ species, kg }: Pick<Fish, 'species' | 'kg'>): number =>
  (76 + 13 * Math.log2(1 + kg)) * (isBoss(species) ? 1.3 : 1);
