import { range, sum } from '@/core/collections';
import { type Area, clamp01, distance, lerp, overlaps, type Point } from '@/core/geometry';
import type { TroopId } from '@/core/troops';
import { arc, type Burst, type Frame, overshoot, paintBurst, type Pen, sway } from '@/stage/scene';
import { marcherName } from '../art/marchers';
import type { Column } from './columns';
import { FOOT } from './layout';

const DOT_GAP = 14;
const FIGURE_SCALE = 0.8;
/** The length of road that each takes up. */
const ROOM: Readonly<Record<TroopId | 'loot', number>> = {
  infantry: 17,
  archers: 21,
  cavalry: 40,
  siege: 42,
  loot: 32,
};
const STEPS_A_SECOND = 4;
/** Soldiers walk on the ground, which is a little below the middle of a place. */
const GROUND = FOOT / 2;
const FADE = 14;
/** A figure this near to one of another column is unseen, and is whole again a little further on. */
const ELBOW_ROOM = { unseen: 16, whole: 22 };
const VIEW_MARGIN = 70;

export const CLASH_SECONDS = 1.8;

const SPARKS: Burst<string> = {
  sprites: ['spark'],
  count: 12,
  seconds: 0.9,
  speed: 150,
  gravity: 160,
};

const lengthOf = ({ from, to }: Column): number => distance(from, to);

function spotAt(column: Column, walked: number): Point {
  const { from, to } = column;
  const share = walked / lengthOf(column);
  return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) + GROUND };
}

const isNear = (view: Area, { x, y }: Point): boolean =>
  overlaps(view, {
    x: x - VIEW_MARGIN,
    y: y - VIEW_MARGIN,
    width: 2 * VIEW_MARGIN,
    height: 2 * VIEW_MARGIN,
  });

export function paintTrail(pen: Pen<string>, column: Column, { view }: Frame): void {
  const length = lengthOf(column);
  for (let walked = 0; walked < length; walked += DOT_GAP) {
    const spot = spotAt(column, walked);
    const isBehind = walked < column.share * length;
    if (isNear(view, spot))
      pen.sprite(column.side === 'ours' ? 'step' : 'raidStep', {
        ...spot,
        scale: isBehind ? 0.65 : 1,
        opacity: isBehind ? 0.6 : 1,
      });
  }
}

function shareSeen(spot: Point, taken: readonly Point[]): number {
  const nearest = Math.min(...taken.map((other) => distance(spot, other)));
  return clamp01((nearest - ELBOW_ROOM.unseen) / (ELBOW_ROOM.whole - ELBOW_ROOM.unseen));
}

/** Its figures give way to those on the `taken` spots. Returns the spots that they take. */
export function paintColumn(
  pen: Pen<string>,
  column: Column,
  { view, ambient }: Frame,
  taken: readonly Point[] = [],
): Point[] {
  const spots: Point[] = [];
  const { side, from, to, share, figures, isWorking, hasLoot } = column;
  const members = hasLoot ? [...figures, 'loot' as const] : figures;
  const rooms = members.map((member) => ROOM[member]);
  const length = lengthOf(column);
  // Centred on where the march is, except that gatherers halt short of what they gather.
  const head = isWorking ? length - 30 : share * length + sum(rooms) / 2;
  const walkers = members.map((member, index) => ({
    member,
    index,
    walked: head - sum(rooms.slice(0, index)) - ROOM[member] / 2,
  }));
  for (const { member, index, walked } of to.y > from.y ? walkers.toReversed() : walkers) {
    const spot = spotAt(column, walked);
    const opacity = clamp01(Math.min(walked, length - walked) / FADE + 1) * shareSeen(spot, taken);
    if (opacity === 0 || !isNear(view, spot)) continue;
    spots.push(spot);
    const beat = ambient * STEPS_A_SECOND + index;
    const isStriding = !isWorking && Math.floor(beat) % 2 === 0;
    pen.sprite(member === 'loot' ? member : marcherName(side, member, isStriding), {
      x: spot.x,
      y: spot.y - (isWorking ? 0 : 1.5 * arc(beat % 1)),
      turn: isWorking ? 7 * sway(beat, 5) : 0,
      scale: FIGURE_SCALE,
      flip: to.x < from.x,
      opacity,
    });
  }
  return spots;
}

/** Where columns meet, the earlier one is seen, and no heap of both. */
export function paintColumns(pen: Pen<string>, columns: readonly Column[], frame: Frame): void {
  const taken: Point[] = [];
  for (const column of columns) taken.push(...paintColumn(pen, column, frame, taken));
}

/** A cloud of dust with swords going in it. */
export function paintClash(pen: Pen<string>, at: Point, age: number): void {
  const share = age / CLASH_SECONDS;
  pen.group(
    { ...at, scale: overshoot(Math.min(1, share * 6)), opacity: clamp01((1 - share) * 5) },
    () => {
      for (const cloud of range(5)) {
        const phase = cloud / 5;
        pen.sprite('dust', {
          x: 28 * sway(age, 1.1, phase),
          y: 13 * sway(age, 1.1, phase + 0.25),
          scale: 1 + 0.15 * sway(age, 0.3, phase),
        });
      }
      for (const side of [-1, 1])
        pen.sprite('sword', {
          x: side * 20,
          y: 6,
          scale: 1.15,
          turn: -side * (18 + 26 * sway(age, 0.36)),
        });
    },
  );
  for (const delay of [0.1, 0.8])
    paintBurst(pen, SPARKS, { x: at.x + delay, y: at.y - 20 }, age - delay);
}
