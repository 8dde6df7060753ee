import type { Area, Point, Size } from '@/core/geometry';
import { FINDS, type LookSprite } from '../../art/looks/lookSheet';
import { CAVES, END_HEIGHT, TILES } from '../../art/measures';
import { CELL } from '../layout';
import { shareAt } from '../scatter';
import type { LookPen, Shot } from './shot';

interface Region {
  /** The top left corner of one tile. */
  readonly anchor: Point;
  readonly left?: number;
  readonly right?: number;
  readonly top?: number;
  readonly bottom?: number;
}

/** Visits the top left corner of every tile that is both in the region and in view. */
export function eachTile(
  view: Area,
  { width, height }: Size,
  region: Region,
  visit: (corner: Point) => void,
): void {
  const { anchor, left = -Infinity, right = Infinity, top = -Infinity, bottom = Infinity } = region;
  const [fromX, toX] = [Math.max(left, view.x), Math.min(right, view.x + view.width)];
  const [fromY, toY] = [Math.max(top, view.y), Math.min(bottom, view.y + view.height)];
  if (fromX >= toX || fromY >= toY) return;
  const firstX = anchor.x + Math.floor((fromX - anchor.x) / width) * width;
  const firstY = anchor.y + Math.floor((fromY - anchor.y) / height) * height;
  for (let y = firstY; y < toY; y += height) {
    for (let x = firstX; x < toX; x += width) visit({ x, y });
  }
}

const ORIGIN = { x: 0, y: 0 };
const FIND_PLOT = { width: 136, height: 160 };
const FIND_SHARE = 0.72;

const gridSize = ({ grid: { layout } }: Shot): Size => ({
  width: layout.width * CELL,
  height: layout.height * CELL,
});

function paintFind(pen: LookPen, plot: Point): void {
  if (shareAt(plot, 'isFind') > FIND_SHARE) return;
  // Stepping through the list keeps two of a kind from lying side by side.
  const index = Math.round(plot.x / FIND_PLOT.width) * 2 + Math.round(plot.y / FIND_PLOT.height);
  const name: LookSprite = FINDS.at(index % FINDS.length) ?? 'gems';
  pen.sprite(name, {
    x: plot.x + 58 + shareAt(plot, 'across') * 20,
    y: plot.y + 50 + shareAt(plot, 'down') * 60,
    turn: shareAt(plot, 'turn') * 50 - 25,
    scale: 0.75 + shareAt(plot, 'size') * 0.25,
    flip: shareAt(plot, 'flip') < 0.5,
  });
}

/** The earth on both sides of the grid, and the rock behind the ore. */
export function paintEarth(pen: LookPen, shot: Shot): void {
  const { view } = shot;
  const { width, height } = gridSize(shot);
  const depth = { top: 0, bottom: height };
  const margin = TILES.border.width / 2;
  for (const side of [
    { anchor: { x: -margin, y: 0 }, right: -margin },
    { anchor: { x: width + margin, y: 0 }, left: width + margin },
  ]) {
    eachTile(view, TILES.earth, { ...side, ...depth }, (corner) => pen.sprite('earth', corner));
    const lastPlot = Math.floor(height / FIND_PLOT.height) * FIND_PLOT.height;
    eachTile(view, FIND_PLOT, { ...side, top: FIND_PLOT.height, bottom: lastPlot }, (plot) =>
      paintFind(pen, plot),
    );
  }
  eachTile(view, TILES.bedrock, { anchor: ORIGIN, left: 0, right: width, ...depth }, (corner) =>
    pen.sprite('bedrock', corner),
  );
}

/** The cave under the grid, and the earth that goes on below it. */
function paintUnderside(pen: LookPen, shot: Shot): void {
  const { view, grid } = shot;
  const cave = CAVES[grid.layout.direction];
  const top = gridSize(shot).height;
  const bottom = top + TILES[cave].height;
  eachTile(view, TILES[cave], { anchor: { x: 0, y: top }, top, bottom }, (corner) =>
    pen.sprite(cave, corner),
  );
  const below = { anchor: { x: 0, y: bottom }, top: bottom };
  eachTile(view, TILES.earth, below, (corner) => pen.sprite('earth', corner));
  eachTile(view, FIND_PLOT, below, (plot) => paintFind(pen, plot));
}

/** The ornament along the grid's sides, the sky above it and the cave below, over the tunnels' ragged edges. */
export function paintFrame(pen: LookPen, shot: Shot): void {
  const { view } = shot;
  const { width, height } = gridSize(shot);
  const { border, skyline, zenith } = TILES;
  for (const left of [-border.width, width]) {
    const strip = {
      anchor: { x: left, y: 0 },
      left,
      right: left + border.width,
      top: 0,
      bottom: height,
    };
    eachTile(view, border, strip, ({ x, y }) =>
      pen.sprite('border', { x: x + border.width / 2, y }),
    );
  }
  const above = { x: 0, y: -END_HEIGHT };
  eachTile(view, zenith, { anchor: above, bottom: above.y }, (corner) =>
    pen.sprite('zenith', corner),
  );
  eachTile(view, skyline, { anchor: above, top: above.y, bottom: 0 }, ({ x }) =>
    pen.sprite('skyline', { x }),
  );
  paintUnderside(pen, shot);
}
