import type { Drawing } from '@/art/kit';
import type { Point } from '@/core/geometry';
import { arc, type Frame, type Pen, sway } from '@/stage/scene';
import { RING_WIDTH } from '../art/markers';
import { CASTLE_PERCH } from '../art/places/castle';
import { ZMEY_MOUTH, ZMEY_SHOULDER } from '../art/places/zmey';
import { targetPicture } from '../art/targetPicture';
import { areaOf, FOOT, pointOf } from './layout';
import { isInView } from './paintLand';
import type { Home } from '../rules/map/places';
import type { Target } from '../rules/targets/target';

export type Shown = Target | Home;

interface Places {
  /** From the back to the front. */
  readonly places: readonly Shown[];
  readonly names: ReadonlyMap<Drawing, string>;
  readonly selected: string | undefined;
}

const BREATH_SECONDS = 5;

function footOf(shown: Shown): Point {
  const { x, y } = pointOf(shown);
  return { x, y: y + FOOT };
}

function paintLair(pen: Pen<string>, seconds: number): void {
  const breath = (seconds % BREATH_SECONDS) / BREATH_SECONDS;
  const blast = arc(Math.min(1, breath * 3));
  pen.sprite('lair');
  pen.group({ ...CASTLE_PERCH, stretch: 1 + 0.02 * sway(seconds, 2.5) }, () => {
    for (const flip of [false, true])
      pen.group({ flip }, () =>
        pen.sprite('zmeyWing', { ...ZMEY_SHOULDER, turn: 9 * sway(seconds, 2.5) }),
      );
    pen.sprite('zmeyBody');
    if (blast > 0)
      pen.group({ flip: Math.floor(seconds / BREATH_SECONDS) % 2 === 0 }, () =>
        pen.sprite('zmeyFire', { ...ZMEY_MOUTH, turn: 16, scale: 1.3 * blast }),
      );
  });
}

export function paintPlaces(
  pen: Pen<string>,
  { places, names, selected }: Places,
  { view, ambient }: Frame,
): void {
  for (const shown of places) {
    const standingAs = shown.kind === 'home' ? 'open' : shown.standing.kind;
    const picture = targetPicture(shown, standingAs === 'broken');
    const foot = footOf(shown);
    // With room for a ring round it.
    if (!isInView(picture, { ...foot, scale: 1.4 }, view)) continue;
    const { width } = picture.bounds;
    const ring = (name: string, spread: number): void =>
      pen.sprite(name, { y: 5 - width * 0.16, scale: (width * spread) / RING_WIDTH });
    pen.group(foot, () => {
      if (standingAs === 'ally') ring('allyRing', 1.02);
      if (shown.id === selected) ring('selection', 1.16 + 0.025 * sway(ambient, 1.4));
      if (standingAs === 'ally')
        pen.sprite('allyBanner', { x: width * 0.4, y: -30, turn: 2 * sway(ambient, 2) });
      const name = names.get(picture);
      if (name) pen.sprite(name);
      else if (shown.kind === 'castle') paintLair(pen, ambient);
    });
  }
}

export function paintPointer(pen: Pen<string>, shown: Shown, { ambient }: Frame): void {
  const { x, y, width, height } = areaOf(shown);
  // At the castle it points at the gate, clear of Gorynych's heads.
  const depth = shown.kind === 'castle' ? 0.88 : 0.3;
  pen.sprite('pointer', { x: x + width / 2, y: y + height * depth - 7 * (1 + sway(ambient, 0.9)) });
}
