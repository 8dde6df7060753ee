import { palette } from '@/art/palette';
import { range } from '@/core/collections';
import type { Area } from '@/core/geometry';
import { scatter } from '@/core/scatter';
import { type Frame, type Pen, type Placement, sway } from '@/stage/scene';
import { BEYOND, TILE } from '../art/waters/strips';
import { TWISTS } from '../content/reeling';
import { type TimeOfDay, TIMES_OF_DAY } from '../content/sky';
import { fightSpot, floorOf } from './layout';
import { type Light, shadeOf } from './light';
import type { SceneryPen } from './pens';
import type { Shot } from './shot';

const WATER_DEPTH = 450;
const SKY_HEIGHT = 360;
/** Tiles overlap by this much, or their soft edges would show as a seam. */
const OVERLAP = 2;

const tilesAcross = ({ width }: Area): number[] =>
  range(Math.ceil((width + OVERLAP) / (TILE - OVERLAP))).map(
    (index) => index * (TILE - OVERLAP) - OVERLAP / 2,
  );

/** A strip, the stretch beyond it, and then both mirrored, which joins them without a step. */
function paintStrip(pen: SceneryPen, strip: 'shore' | 'bed', view: Area): void {
  const length = TILE + BEYOND - 2 * OVERLAP;
  for (const index of range(Math.ceil((view.width + OVERLAP) / length))) {
    const flip = index % 2 === 1;
    pen.group({ x: index * length + (flip ? length + OVERLAP : 0) - OVERLAP / 2, flip }, () => {
      pen.sprite(strip);
      pen.sprite(`${strip}Beyond`, { x: TILE - OVERLAP });
    });
  }
}

const haze = ({ fog, night }: Light, most: number): Placement['wash'] => ({
  colour: night > 0.5 ? '#66749A' : '#E6E6D6',
  share: fog * most,
});

/** Nearly always one sky. While the time of day turns, the next one fades in over it. */
export function paintSky(pen: Pen<TimeOfDay>, { view }: Frame, { light }: Shot): void {
  const overcast = {
    colour: light.night > 0.5 ? '#2A3350' : '#8E9CA3',
    share: light.rain * 0.6,
  } as const;
  const wash = light.fog > light.rain ? haze(light, 0.6) : overcast;
  const stretch = Math.max(1, (OVERLAP - view.y) / SKY_HEIGHT);
  TIMES_OF_DAY.filter((time) => light[time] > 0).forEach((time, index) => {
    const opacity = index === 0 ? 1 : light[time];
    for (const x of tilesAcross(view)) pen.sprite(time, { x, stretch, opacity, wash });
  });
}

/** One picture, stretched: it is drawn without blending, so two would show a seam. */
export function paintWater(pen: SceneryPen, { view }: Frame, { light }: Shot): void {
  const scale = Math.max(1, (view.width + 2 * OVERLAP) / TILE);
  const stretch = (floorOf(view) + 2 * OVERLAP) / WATER_DEPTH / scale;
  pen.sprite('water', { x: -OVERLAP, y: -OVERLAP, scale, stretch, tint: shadeOf(light) });
}

const WEED_GAP = 150;
/** A narrower view has room for the boat and one thing afloat. */
const ROOM_FOR_DRIFTER = 560;

export function paintBanks(pen: SceneryPen, { view, ambient }: Frame, { light }: Shot): void {
  const floor = floorOf(view) + 1;
  pen.group({ tint: shadeOf(light) }, () => {
    pen.group({ wash: haze(light, 0.55) }, () => paintStrip(pen, 'shore', view));
    pen.sprite('wonder', { x: view.width - 226, y: floor - 34 });
    for (const index of range(Math.ceil(view.width / WEED_GAP) + 1)) {
      const x =
        index === 0 ? 20 : view.width - 22 - (index - 1) * WEED_GAP * (1 + scatter(index) * 0.3);
      const scale = index < 2 ? 1 : 0.4 + 0.3 * scatter(index);
      pen.sprite('weed', {
        x,
        y: floor - 14,
        scale,
        flip: index % 2 === 1,
        turn: 4 * sway(ambient, 5, scatter(index)),
      });
    }
    pen.group({ y: floor }, () => paintStrip(pen, 'bed', view));
    const spot = { x: view.width - 44, y: -16 + sway(ambient, 4) };
    const hop = Math.max(0, sway(ambient, 7) - 0.97) * 300;
    pen.sprite('floater', { ...spot, scale: 0.85 });
    pen.sprite('critter', { x: spot.x, y: spot.y - hop, scale: 0.85, flip: true });
    if (view.width >= ROOM_FOR_DRIFTER)
      pen.sprite('drifter', {
        x: view.width * 0.66 + 14 * sway(ambient, 23),
        y: -22 + sway(ambient, 4, 0.4),
        scale: 0.9,
      });
  });
}

/** From the root of a weed to its tip. */
const WEED_HEIGHT = 160;

/** The lakes' weed grows up to the stretch of line where it tells. */
export function paintWeedBed(
  pen: SceneryPen,
  { view, ambient }: Frame,
  { cast, light }: Shot,
): void {
  const { from, to } = TWISTS.weed;
  const power = cast.fight ? cast.power : 1;
  const root = floorOf(view) - 24;
  for (const index of range(3)) {
    const spot = fightSpot(view, power, from + ((to - from) * index) / 2);
    const height = (root - spot.y + 30) / WEED_HEIGHT;
    pen.sprite('weed', {
      x: spot.x + 24,
      y: root,
      scale: 0.75,
      stretch: height / 0.75,
      flip: index % 2 === 0,
      turn: 2 * sway(ambient, 4, index / 5),
      tint: shadeOf(light),
      wash: { colour: palette.deepWater, share: 0.25 },
    });
  }
}
