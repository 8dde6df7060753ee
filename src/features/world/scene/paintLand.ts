import type { Drawing } from '@/art/kit';
import { range } from '@/core/collections';
import { type Area, overlaps, type Point } from '@/core/geometry';
import type { Frame, Pen } from '@/stage/scene';
import { landSheet, type LandSprite, PAPER_TILE } from '../art/land/landSheet';
import { LAND } from './layout';
import type { Scenery, Stamp } from './scenery';
import { paintStream } from './streams';

const TILES = range(Math.ceil(LAND.width / PAPER_TILE));
const TILE_SCALE = LAND.width / TILES.length / PAPER_TILE;

const BORDER_LENGTH = landSheet.border.bounds.width;
const LENGTHS = range(Math.round(LAND.width / BORDER_LENGTH));
const CORNERS = [
  { x: 0, y: 0 },
  { x: LAND.width, y: 0 },
  { x: LAND.width, y: LAND.height },
  { x: 0, y: LAND.height },
];

const PAPER: readonly Stamp[] = TILES.flatMap((row) =>
  TILES.map((column): Stamp => ({
    sprite: 'paper',
    x: column * PAPER_TILE * TILE_SCALE,
    y: row * PAPER_TILE * TILE_SCALE,
    scale: TILE_SCALE,
  })),
);

export function isInView(
  { bounds }: Drawing,
  { x, y, scale = 1 }: Point & { readonly scale?: number },
  view: Area,
): boolean {
  return overlaps(view, {
    x: x + bounds.x * scale,
    y: y + bounds.y * scale,
    width: bounds.width * scale,
    height: bounds.height * scale,
  });
}

function paintBorder(pen: Pen<LandSprite>, view: Area): void {
  const rim = landSheet.corner.bounds.width / 2;
  const isInland =
    view.x > rim &&
    view.y > rim &&
    view.x + view.width < LAND.width - rim &&
    view.y + view.height < LAND.height - rim;
  if (isInland) return;
  const scale = LAND.width / LENGTHS.length / BORDER_LENGTH;
  CORNERS.forEach((corner, side) =>
    pen.group({ ...corner, turn: side * 90, scale }, () => {
      for (const length of LENGTHS)
        pen.sprite('border', { x: length * BORDER_LENGTH, scale: 1.004 });
    }),
  );
  for (const corner of CORNERS) pen.sprite('corner', corner);
}

export function paintLand(
  pen: Pen<LandSprite>,
  { grounds, streams, growth }: Scenery,
  frame: Frame,
): void {
  const stampAll = (stamps: readonly Stamp[]): void => {
    for (const stamp of stamps) {
      if (isInView(landSheet[stamp.sprite], stamp, frame.view)) pen.sprite(stamp.sprite, stamp);
    }
  };
  stampAll(PAPER);
  stampAll(grounds);
  for (const stream of streams) paintStream(pen, stream, frame);
  stampAll(growth);
  paintBorder(pen, frame.view);
}
