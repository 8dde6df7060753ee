import { type Area, clamp, type Point, type Size } from '@/core/geometry';
import type { Framing } from '@/stage';
import { BENCH_HEIGHT, LID_HEIGHT } from '../../art/tankSheet';

const COMFORTABLE = { width: 390, height: 620 };
const ZOOMS = { least: 0.7, most: 2.2 };
const MARGINS = { side: 16, top: 26, bottom: 40 };
/** A tank lower than this is on a turned phone, where the lid holds all the controls. */
const LOW = { height: 600, lid: LID_HEIGHT - 10, bench: 12 };
const LENGTH = { least: 48, perDoubling: 18 };

/** The tank is as large as the screen, with its origin at the top left. */
export function frameTank({ width, height }: Size): Framing {
  const fit = Math.min(width / COMFORTABLE.width, height / COMFORTABLE.height);
  const zoom = clamp(fit, ZOOMS.least, ZOOMS.most);
  const bounds = { x: 0, y: 0, width: width / zoom, height: height / zoom };
  return { bounds, zoom, minZoom: zoom, maxZoom: zoom };
}

/** How much of the lid and of the bench is in view. */
export function caseOf({ width, height }: Size): { readonly lid: number; readonly bench: number } {
  return width > height && height < LOW.height ? LOW : { lid: LID_HEIGHT, bench: BENCH_HEIGHT };
}

export function openWater(tank: Size): Area {
  const { lid, bench } = caseOf(tank);
  const top = lid + MARGINS.top;
  return {
    x: MARGINS.side,
    y: top,
    width: tank.width - 2 * MARGINS.side,
    height: tank.height - top - bench - MARGINS.bottom,
  };
}

/** By doublings, so that a ruffe can be seen and a whale still fits. */
export const lengthOf = (kg: number): number =>
  LENGTH.least + LENGTH.perDoubling * Math.log2(1 + 2 * kg);

/** A fish's own part of the tank: where it waits for the keyboard, or rests with motion reduced. */
export function homeOf(index: number, count: number, tank: Size): Area {
  const water = openWater(tank);
  const columns = Math.min(count, tank.width > tank.height ? 4 : 2);
  const [width, height] = [water.width / columns, water.height / Math.ceil(count / columns)];
  return {
    x: water.x + (index % columns) * width,
    y: water.y + Math.floor(index / columns) * height,
    width,
    height,
  };
}

/** Where the chosen fish shows itself, clear of the sheet that describes it. */
export function showPlace(tank: Size): Point {
  const water = openWater(tank);
  return tank.width > tank.height
    ? { x: tank.width * 0.35, y: water.y + water.height / 2 }
    : { x: tank.width / 2, y: water.y + water.height * 0.2 };
}
