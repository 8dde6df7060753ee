import { each, fill, layers, line, place, shape, type Svg, through } from '@/art/kit';
import { type Colour, palette } from '@/art/palette';
import { type Fin, fin, flipper, type Tail, tail } from './fins';
import type { Marking } from './markings';
import { eye } from './parts';
import { pointOn, type Profile, strip } from './profile';

/** A fish of the usual build. */
export interface Finned {
  readonly profile: Profile;
  readonly colours: {
    readonly back: Colour;
    readonly side: Colour;
    readonly belly?: Colour;
    readonly fins: Colour;
    readonly iris?: Colour;
  };
  readonly tail: Tail;
  readonly fins: readonly Fin[];
  readonly markings?: readonly Marking[];
  /** Where the gill cover ends. */
  readonly head?: number;
  readonly eyeRadius?: number;
  /** How far back the mouth reaches. */
  readonly jaw?: number;
  /** Whiskers, teeth or a crown, drawn last. */
  readonly extras?: () => Svg;
}

export function finned(fish: Finned): Svg {
  const { profile, colours, markings = [], head = 0.26, eyeRadius = 3.8, jaw = 0.07 } = fish;
  const gill = [
    pointOn(profile, head - 0.05, -1.1),
    pointOn(profile, head, 0),
    pointOn(profile, head - 0.04, 1.1),
  ];
  const skin = layers(
    fill(strip(profile, -1.2, 1.2), colours.side),
    fill(strip(profile, -1.2, -0.45), colours.back),
    fill(strip(profile, 0.45, 1.2), colours.belly ?? palette.cream),
  );
  const face = through([
    ...gill.map((point, index) => ({ ...point, sharp: index !== 1 })),
    { x: 70, y: 30, sharp: true },
    { x: 70, y: -30, sharp: true },
  ]);
  const inside = layers(
    skin,
    each(markings, (marking) => marking(profile)),
    shape(face, colours.side, { inside: skin, stroke: 1.1 }),
    fill(strip(profile, 0.76, 1.2), palette.ink, 0.13),
  );
  const mouth = [
    pointOn(profile, 0, 0),
    pointOn(profile, jaw * 0.6, 0.3),
    pointOn(profile, jaw, 0.28),
  ];
  return layers(
    place({ x: pointOn(profile, 1, 0).x }, tail(fish.tail, colours.fins)),
    each(fish.fins, (one) => fin(profile, one, colours.fins)),
    shape(strip(profile, -1, 1), colours.side, { inside, stroke: 1.7 }),
    place(pointOn(profile, head + 0.02, 0.3), flipper(colours.fins)),
    line(through(mouth), { width: 1.2 }),
    eye(pointOn(profile, Math.max(head * 0.48, head - 0.13), -0.28), eyeRadius, colours.iris),
    fish.extras?.(),
  );
}
