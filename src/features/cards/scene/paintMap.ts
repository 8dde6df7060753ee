import { type Colour, palette } from '@/art/palette';
import { range } from '@/core/collections';
import { type Area, distance, type Point } from '@/core/geometry';
import { type Frame, type Pen, sway } from '@/stage/scene';
import { LANDMARKS, type MapPicture, PAGE } from '../art/mapSheets';
import { type MapSpot, roomPoint, sameSpot } from './mapLayout';
import type { Chart, Trail } from './trails';

type MapPen = Pen<MapPicture>;

/** Nothing on the map reaches further than this from its own point. */
const REACH = 190;
const FREE_ROWS = range(18).map((index) => index + 2);
const COLUMNS = range(7).map((index) => index + 1);
const LANDMARK_ROOM = 24;
const ROOM_SCALE = 0.86;
const PLACES_BY_THE_BOSS: readonly Point[] = [
  { x: -176, y: -1850 },
  { x: 168, y: -1876 },
  { x: -160, y: -1950 },
  { x: 182, y: -1990 },
  { x: 150, y: -2040 },
  { x: -140, y: -2036 },
];
const PLACES_BY_THE_START: readonly Point[] = [
  { x: -180, y: 10 },
  { x: -130, y: 70 },
  { x: 130, y: 30 },
  { x: 186, y: 84 },
];

const isNear = (view: Area, { y }: Point): boolean =>
  y > view.y - REACH && y < view.y + view.height + REACH;

/** The page runs on in every direction, mirrored at its sides. */
export function paintPage(pen: MapPen, view: Area): void {
  const across = PAGE.reach * 2 - 2;
  const beside = Math.ceil((view.width / 2 - PAGE.reach) / across);
  for (
    let row = Math.floor(view.y / PAGE.period) - 1;
    row * PAGE.period < view.y + view.height;
    row++
  ) {
    pen.sprite('page', { y: row * PAGE.period });
    for (const side of beside > 0 ? [-1, 1] : []) {
      pen.sprite('page', { x: side * across, y: row * PAGE.period, flip: true });
    }
  }
}

/** Places with no room and no trail, where a tree or a stone can stand. */
export function emptyPlaces({ rooms, trails }: Chart): Point[] {
  const trodden = trails.flatMap(({ points }) => points);
  const vacant = FREE_ROWS.flatMap((row) => COLUMNS.map((column) => ({ row, column })))
    .filter((spot) => !rooms.some(({ room }) => sameSpot(room, spot)))
    .map(roomPoint)
    .filter(({ x, y }) => trodden.every((step) => distance(step, { x, y }) > LANDMARK_ROOM));
  return [
    ...PLACES_BY_THE_START,
    ...PLACES_BY_THE_BOSS,
    ...vacant.map(({ x, y }) => ({ x, y: y + LANDMARK_ROOM })),
  ];
}

export function paintLandmarks(pen: MapPen, places: readonly Point[], view: Area): void {
  places.forEach((place, index) => {
    const name = LANDMARKS[index % LANDMARKS.length];
    if (name && isNear(view, place)) pen.sprite(name, place);
  });
  pen.sprite('waystone', { x: 60, y: 76 });
}

function paintTrail(pen: MapPen, { points, standing, to }: Trail, selected?: MapSpot): void {
  if (standing === 'taken' || standing === 'open') {
    const chosen = standing === 'taken' || sameSpot(to, selected);
    pen.line(points, 8, palette.ink);
    return pen.line(points, 5, chosen ? palette.cinnabar : palette.gold);
  }
  for (let index = 1; index < points.length; index += 2) {
    pen.line(
      points.slice(index - 1, index + 1),
      2.8,
      palette.darkWood,
      standing === 'ahead' ? 0.9 : 0.25,
    );
  }
}

interface Look {
  readonly selected: MapSpot | undefined;
  /** The room under the hero's token, which is left blank. */
  readonly occupied: MapSpot | undefined;
  /** What lost rooms fade into. */
  readonly ground: Colour;
}

export function paintChart(
  pen: MapPen,
  { rooms, trails }: Chart,
  { selected, occupied, ground }: Look,
  { view, ambient }: Frame,
): void {
  for (const trail of trails) {
    if (isNear(view, roomPoint(trail.to))) paintTrail(pen, trail, selected);
  }
  for (const { room, standing } of rooms) {
    const point = roomPoint(room);
    if (!isNear(view, point)) continue;
    if (room.type === 'boss') pen.sprite('lair', point);
    const chosen = sameSpot(room, selected);
    const pulse = standing === 'open' ? 0.1 + 0.04 * sway(ambient, 1.3) : 0;
    const at = { x: point.x, y: point.y + (room.type === 'boss' ? 56 : 0) };
    pen.group({ ...at, scale: ROOM_SCALE + (chosen ? 0.2 : pulse) }, () => {
      if (standing === 'open') pen.sprite('halo', { turn: ambient * 14 });
      if (standing === 'taken' || chosen) pen.sprite('seal');
      if (sameSpot(room, occupied) && standing === 'taken') return pen.sprite('plinth');
      const faded = { taken: 0.25, open: 0, ahead: 0, lost: 0.6 }[standing];
      pen.sprite(room.type, { wash: { colour: ground, share: faded } });
    });
  }
}
