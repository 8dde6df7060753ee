import { each, line, type Outline, polyline, repeat, shape, type Svg, through } from '@/art/kit';
import type { Colour } from '@/art/palette';
import { range } from '@/core/collections';
import { lerp, type Point } from '@/core/geometry';
import { pointOn, type Profile } from './profile';

const RAYS = { width: 0.8, opacity: 0.45 };

/** A fin's free edge: how far along its base, and what share of its height. */
const EDGES = {
  soft: [
    { at: 0.25, rise: 1, sharp: true },
    { at: 0.65, rise: 0.62 },
    { at: 1.1, rise: 0.42, sharp: true },
  ],
  round: [
    { at: 0.15, rise: 0.75 },
    { at: 0.6, rise: 1 },
    { at: 1.1, rise: 0.7 },
  ],
  sickle: [
    { at: 0.4, rise: 0.7 },
    { at: 1.25, rise: 1, sharp: true },
    { at: 0.9, rise: 0.45 },
  ],
  ribbon: range(6).map((step) => ({ at: 0.08 + step * 0.185, rise: step % 2 ? 0.88 : 1 })),
  spiny: range(11).map((step) => ({
    at: 0.06 + step * 0.095,
    rise: (step % 2 ? 0.62 : 1) * (1 - (step - 3) ** 2 / 110),
    sharp: true,
  })),
  flame: range(7).map((step) => ({
    at: 0.3 + step * 0.13 - (step % 2) * 0.12,
    rise: step % 2 ? 0.35 : 1 - step * 0.07,
    sharp: step % 2 === 0,
  })),
} satisfies Record<string, readonly { at: number; rise: number; sharp?: boolean }[]>;

export interface Fin {
  readonly kind: keyof typeof EDGES;
  readonly from: number;
  readonly to: number;
  /** Negative for a fin under the belly. */
  readonly height: number;
}

const finOf =
  (kind: Fin['kind']) =>
  (from: number, to: number, height: number): Fin => ({ kind, from, to, height });

export const soft = finOf('soft');
export const round = finOf('round');
export const sickle = finOf('sickle');
export const ribbon = finOf('ribbon');
export const spiny = finOf('spiny');
export const flame = finOf('flame');

export function fin(profile: Profile, { kind, from, to, height }: Fin, colour: Colour): Svg {
  const side = height > 0 ? -1 : 1;
  const at = (share: number, rise: number): Point => {
    const base = pointOn(profile, Math.min(1, lerp(from, to, share)), side * 0.9);
    return { x: base.x - Math.abs(height) * rise * 0.25, y: base.y - height * rise };
  };
  const outline = through([
    { ...at(0, 0), sharp: true },
    ...EDGES[kind].map((knot) => ({ ...knot, ...at(knot.at, knot.rise) })),
    { ...at(1, 0), sharp: true },
    { x: at(0.5, 0).x, y: 0, sharp: true },
  ]);
  const count = Math.max(3, Math.round((to - from) * 26));
  const rays = repeat(count, (ray) => polyline([at(ray / count, 0), at((ray + 1) / count, 1.1)]));
  return shape(outline, colour, { inside: line(rays, RAYS), stroke: 1.3 });
}

/** Each has its root at the origin and trails to the left. */
const TAILS = {
  fork: '3,-4! -9,-11 -24,-17! -19,-7 -13,0! -19,7 -24,17! -9,11 3,4!',
  swallow: '3,-3! -10,-11 -27,-19! -18,-7 -9,0! -18,7 -27,19! -10,11 3,3!',
  notch: '3,-4! -9,-10 -21,-13! -19,-5 -17,0 -19,5 -21,13! -9,10 3,4!',
  paddle: '3,-5! -8,-11 -19,-11 -23,0 -19,11 -8,11 3,5!',
  moon: '3,-3! -6,-15 -21,-27! -14,-12 -11,0 -14,12 -21,27! -6,15 3,3!',
  keeled: '3,-3! -9,-9 -25,-22! -19,-8 -12,2! -15,12! -5,8 3,3!',
  veil: '3,-4! -8,-19 -26,-30 -50,-25! -38,-16 -29,-6! -42,-4 -54,5! -40,8 -28,7! -36,18 -46,33! -22,27 -7,15 3,4!',
  blaze:
    '3,-4! -8,-15 -20,-19 -31,-28! -27,-14 -19,-7! -30,-8 -41,-3! -30,2 -20,5! -28,11 -35,23! -21,18 -8,14 3,4!',
} satisfies Record<string, Outline>;

export type Tail = keyof typeof TAILS;

export function tail(kind: Tail, colour: Colour): Svg {
  const rays = each([-48, -30, -12, 12, 30, 48], (y) => `M4 0Q-20 ${y * 0.55} -56 ${y}`);
  return shape(TAILS[kind], colour, { inside: line(rays, RAYS), stroke: 1.5 });
}

export const flipper = (colour: Colour): Svg =>
  shape('0,0! -7,-1 -16,3 -13,9 -5,7', colour, {
    inside: line('M0 0L-17 3M0 0L-14 8M0 0L-8 9', RAYS),
    stroke: 1.1,
  });
