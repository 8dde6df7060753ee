import { type Area, clamp, type Point } from '@/core/geometry';
import { sway } from '@/stage/scene';
import { CAVES, END_HEIGHT, GROUND } from '../../art/measures';
import type { Grid } from '../../rules/map/grid';
import type { Layout } from '../../rules/map/layout';
import { CELL } from '../layout';
import { shareAt } from '../scatter';
import { eachTile } from './backdrop';
import type { CommonPen, LookPen, Shot } from './shot';

const GROVE_PLOT = { width: 170, height: END_HEIGHT };
const CLOUD_PLOT = { width: 430, height: END_HEIGHT };
const HIGH_CLOUD_PLOT = { width: 320, height: 130 };
const HUT_GAP = 140;
const LANDMARK_GAP = 200;

interface Camp {
  readonly shaft: number;
  readonly hut: number;
  readonly landmark: number;
}

/** The hut stands on one side of the shaft, and the arena's landmark on the roomier side. */
function campOf({ start, width }: Layout): Camp {
  const shaft = (start.x + 0.5) * CELL;
  const side = start.x < width / 2 ? 1 : -1;
  const hut = shaft - side * HUT_GAP;
  const hutFits = hut === clamp(hut, CELL, (width - 1) * CELL);
  return hutFits
    ? { shaft, hut, landmark: shaft + side * LANDMARK_GAP }
    : {
        shaft,
        hut: shaft + side * HUT_GAP,
        landmark: shaft + side * (HUT_GAP + LANDMARK_GAP + CELL),
      };
}

function paintClouds(pen: LookPen, view: Area, ambient: number): void {
  eachTile(
    view,
    CLOUD_PLOT,
    { anchor: { x: 170, y: -END_HEIGHT }, top: -END_HEIGHT, bottom: 0 },
    (plot) =>
      pen.sprite('cloud', {
        x: plot.x + 215 + 26 * sway(ambient, 40, shareAt(plot, 'drift')),
        y: -244 - shareAt(plot, 'height') * 24,
        scale: 0.6 + shareAt(plot, 'size') * 0.25,
      }),
  );
  eachTile(
    view,
    HIGH_CLOUD_PLOT,
    { anchor: { x: 0, y: -END_HEIGHT }, bottom: -END_HEIGHT },
    (plot) =>
      pen.sprite('cloud', {
        x:
          plot.x +
          110 +
          shareAt(plot, 'across') * 100 +
          20 * sway(ambient, 50, shareAt(plot, 'drift')),
        y: plot.y + 60 + shareAt(plot, 'height') * 60,
        scale: 0.5 + shareAt(plot, 'size') * 0.3,
      }),
  );
}

function paintSurface(pen: LookPen, { grid: { layout }, view, ambient }: Shot): void {
  const width = layout.width * CELL;
  const camp = layout.direction === 'down' ? campOf(layout) : undefined;
  const y = GROUND.above;
  const wide = { ...view, x: view.x - CELL, width: view.width + 2 * CELL };
  pen.sprite('light', {
    x: camp?.hut ?? width * 0.2,
    y: -226,
    turn: 4 * sway(ambient, 9),
    scale: 0.85,
  });
  paintClouds(pen, wide, ambient);
  for (const side of [
    { anchor: { x: 50, y: -END_HEIGHT }, right: 50 },
    { anchor: { x: width - 20, y: -END_HEIGHT }, left: width - 20 },
  ]) {
    eachTile(wide, GROVE_PLOT, { ...side, top: -END_HEIGHT, bottom: 0 }, (plot) =>
      pen.sprite('grove', {
        x: plot.x + GROVE_PLOT.width / 2,
        y,
        scale: 0.78 + shareAt(plot, 'size') * 0.3,
        flip: shareAt(plot, 'flip') < 0.5,
      }),
    );
  }
  pen.sprite('summit', { x: camp?.landmark ?? width / 2, y: y - 4 });
  if (!camp) return;
  pen.sprite('hut', { x: camp.hut, y: y + 4 });
  pen.sprite('winch', { x: camp.shaft });
}

/** The middle of the gap between the grid and the cave, once there is one. */
function openingOf({ layout, reach }: Grid): Point | undefined {
  const cell =
    layout.direction === 'up' ? layout.start : reach.find(({ y }) => y === layout.height - 1);
  return cell && { x: (cell.x + 0.5) * CELL, y: layout.height * CELL };
}

function paintCave(pen: LookPen, { grid }: Shot): void {
  const { layout } = grid;
  const opening = openingOf(grid);
  if (opening) pen.sprite('wall1', { x: opening.x, y: opening.y + 6, scale: 0.7 });
  const camp = layout.direction === 'up' ? campOf(layout) : undefined;
  const y = layout.height * CELL + GROUND[CAVES[layout.direction]];
  if (!camp) return pen.sprite('depths', { x: (layout.width * CELL) / 2, y });
  pen.sprite('yard', { x: camp.landmark, y });
  pen.sprite('hut', { x: camp.hut, y });
}

export function paintLandmarks(pen: LookPen, shot: Shot): void {
  const { view, grid } = shot;
  if (view.y < CELL) paintSurface(pen, shot);
  if (view.y + view.height > grid.layout.height * CELL) paintCave(pen, shot);
}

const ROOT_PLOT = { width: 210, height: 2 * CELL };
const LADDER_TO_FLOOR = [0.25, 1.25, 1.75];

/** Roots under the turf, and the ladder that joins the cave to the grid once there is a way through. */
export function paintLinks(pen: CommonPen, { grid, view }: Shot): void {
  const { width } = grid.layout;
  for (const side of [
    { anchor: { x: -CELL / 2, y: 0 }, right: -CELL / 2 },
    { anchor: { x: (width + 0.5) * CELL, y: 0 }, left: (width + 0.5) * CELL },
  ]) {
    eachTile(view, ROOT_PLOT, { ...side, top: 0, bottom: ROOT_PLOT.height }, (plot) =>
      pen.sprite('roots', {
        x: plot.x + 60 + shareAt(plot, 'root') * 90,
        y: 2,
        scale: 0.6,
        flip: shareAt(plot, 'flip') < 0.5,
      }),
    );
  }
  const opening = openingOf(grid);
  if (!opening) return;
  // At the goal it stops short, so as not to cross the gate.
  const lengths = grid.layout.direction === 'up' ? LADDER_TO_FLOOR : LADDER_TO_FLOOR.slice(0, 1);
  for (const drop of lengths) pen.sprite('ladder', { x: opening.x, y: opening.y + drop * CELL });
}
