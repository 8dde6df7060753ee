import {
  type Area,
  centreOf,
  clamp,
  contains,
  overlaps,
  type Point,
  widened,
} from '@/core/geometry';
import { areaOf } from '../../scene/layout';
import { BARS } from './showing';

type Place = Parameters<typeof areaOf>[0];

export interface LabelSpot extends Point {
  readonly side: 'over' | 'under';
}

/** In screen pixels: a label of three lines. */
const LABEL = { width: 90, height: 50 };

/**
 * On the side away from the town, so it never hides its own road. The castle has no room above
 * it, and neither has a place with the tutorial's hand over it.
 */
export function labelSpotOf(place: Place, home: Point, isPointedAt = false): LabelSpot {
  const area = areaOf(place);
  const isOver = place.y < home.y && place.kind !== 'castle' && !isPointedAt;
  return {
    x: centreOf(area).x,
    y: area.y + (isOver ? 0 : area.height),
    side: isOver ? 'over' : 'under',
  };
}

export function areaOfLabel({ x, y, side }: LabelSpot, zoom: number): Area {
  const [width, height] = [LABEL.width / zoom, LABEL.height / zoom];
  return { x: x - width / 2, y: y - (side === 'over' ? height : 0), width, height };
}

/** In screen pixels: labels are put up this far ahead of the view, so none is seen to appear. */
const AHEAD = 40;

export const isInView = (spot: LabelSpot, view: Area, zoom: number): boolean =>
  overlaps(widened(areaOfLabel(spot, zoom), { x: AHEAD / zoom, y: AHEAD / zoom }), view);

/** A tag is a box, so on a slanting road it has to step fully aside in both directions. */
const SLANT_GAIN = 2;

/** Which way a tag steps off a road, from -1 to 1 on each axis: upward, or aside if it is steep. */
export function roadsideOf(from: Point, to: Point): Point {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const gain = (across < 0 ? -SLANT_GAIN : SLANT_GAIN) / Math.hypot(across, down);
  return { x: clamp(down * gain, -1, 1), y: clamp(-across * gain, -1, 0) };
}

/** In screen pixels: a march's tag with its longest time. */
const TAG = { width: 96, height: 24 };

interface Tag {
  readonly at: Point;
  readonly roadside: Point;
}

/** In world units: clear of the soldiers' spears and shoulders. */
const TAG_STEP = { x: 20, y: 40 };

export const tagSpotOf = ({ at, roadside }: Tag): Point => ({
  x: at.x + roadside.x * TAG_STEP.x,
  y: at.y + roadside.y * TAG_STEP.y,
});

/** Follows `.roadside` in the style sheet. */
function areaOfTag(tag: Tag, zoom: number): Area {
  const { x, y } = tagSpotOf(tag);
  const [width, height] = [TAG.width / zoom, TAG.height / zoom];
  return {
    x: x + ((tag.roadside.x - 1) * width) / 2,
    y: y + ((tag.roadside.y - 1) * height) / 2,
    width,
    height,
  };
}

/** Where tags would cover each other, only the first of them is kept. */
export function uncrowded<Shown extends Tag>(tags: readonly Shown[], zoom: number): Shown[] {
  const taken: Area[] = [];
  return tags.filter((tag) => {
    const area = areaOfTag(tag, zoom);
    const isClear = !taken.some((other) => overlaps(other, area));
    if (isClear) taken.push(area);
    return isClear;
  });
}

/** More would hide the map. The list of marches has them all. */
export const MOST_TAGS = 4;

/** The first few tags that are in view between the bars, and clear of each other. */
export function tagsToShow<Shown extends Tag>(
  tags: readonly Shown[],
  view: Area,
  zoom: number,
): Shown[] {
  const clear = {
    ...view,
    y: view.y + BARS.top / zoom,
    height: view.height - (BARS.top + BARS.bottom) / zoom,
  };
  const inView = tags.filter((tag) => contains(clear, centreOf(areaOfTag(tag, zoom))));
  return uncrowded(inView, zoom).slice(0, MOST_TAGS);
}
