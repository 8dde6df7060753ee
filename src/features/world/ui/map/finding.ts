import { minBy } from '@/core/collections';
import { centreOf, contains, distance, type Point } from '@/core/geometry';
import { areaOf } from '../../scene/layout';

type Place = Parameters<typeof areaOf>[0];

/** In screen pixels: a label hangs under its picture, or stands over it. */
const REACH = { label: 44, halfWidth: 40 };

/** The place whose picture or label is at this point of the scene. */
export function placeAt<Found extends Place>(
  places: readonly Found[],
  point: Point,
  zoom: number,
): Found | undefined {
  const isHit = (place: Found): boolean => {
    const area = areaOf(place);
    const width = Math.max(area.width, (2 * REACH.halfWidth) / zoom);
    const height = area.height + (2 * REACH.label) / zoom;
    const corner = { x: centreOf(area).x - width / 2, y: area.y - REACH.label / zoom };
    return contains({ ...corner, width, height }, point);
  };
  return minBy(places.filter(isHit), (place) => distance(centreOf(areaOf(place)), point));
}

/** How much worse a step aside is than a step ahead. */
const ASIDE = 2;

/** Where an arrow key leads from a place. */
export function nextPlace<Found extends Point>(
  places: readonly Found[],
  from: Point,
  heading: Point,
): Found | undefined {
  const ahead = ({ x, y }: Point): number => (x - from.x) * heading.x + (y - from.y) * heading.y;
  const aside = ({ x, y }: Point): number =>
    Math.abs((x - from.x) * heading.y - (y - from.y) * heading.x);
  return minBy(
    places.filter((place) => ahead(place) > 0),
    (place) => ahead(place) + ASIDE * aside(place),
  );
}
