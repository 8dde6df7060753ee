import { lerp } from '@/core/geometry';
import {
  box,
  disc,
  dots,
  each,
  fill,
  layers,
  limb,
  type Outline,
  oval,
  place,
  rosette,
  shadow,
  type Svg,
  through,
  tube,
  union,
} from '../kit';
import { type Colour, darken, palette } from '../palette';
import { bit, hatch, ink } from './parts';
import { type Bearing, boot, mailedTorso, shield, spear } from './soldiers';

interface Horse {
  readonly coat?: Colour;
  readonly mane?: Colour;
  readonly saddle?: Colour;
  readonly stride?: number;
}

const BODY =
  '-20.5,-23 -15,-29.5 -3,-27.5 4,-30 8,-39 14,-44.5 20,-44 24,-39 27.6,-31.5 26.5,-29 23.5,-29.6 21.5,-33 18.6,-35.5! 18,-31 19.5,-24 15,-17 2,-15 -9,-17 -18,-17';

type Joint = readonly [x: number, y: number];

/** Its joints from the body down to the hoof, at rest and in full stride. */
interface Leg {
  readonly rest: readonly Joint[];
  readonly step: readonly Joint[];
  readonly girths: readonly number[];
}

const HIND = [5.6, 4.2, 1.9, 1.3, 1.7];
const FORE = [3.8, 2.7, 1.8, 1.2, 1.7];

// prettier-ignore
const LEGS = {
  farHind: { girths: HIND, rest: [[-12, -23], [-10, -15], [-13, -9], [-11.5, -2.6]], step: [[-12, -23], [-7, -16], [-9, -9], [-4.5, -2.8]] },
  farFore: { girths: FORE, rest: [[10, -22], [9.6, -15], [9.4, -9], [9, -2.6]], step: [[11, -22], [10, -15], [9, -9], [7, -2.6]] },
  nearHind: { girths: HIND, rest: [[-15, -23], [-14.5, -15], [-18.5, -9], [-18, -2.6]], step: [[-15, -23], [-15.5, -15], [-20.5, -10], [-22, -2.8]] },
  nearFore: { girths: FORE, rest: [[14, -22], [14.4, -15], [14.6, -9], [14.6, -2.6]], step: [[14, -22], [20.5, -19.5], [24.5, -16], [22, -9]] },
} as const satisfies Record<string, Leg>;

function posed({ rest, step, girths }: Leg, stride: number): { outline: Outline; hoof: Svg } {
  const joints = rest.map(([x, y], index) => {
    const [toX, toY] = step[index] ?? [x, y];
    return { x: lerp(x, toX, stride), y: lerp(y, toY, stride) };
  });
  return {
    outline: limb(through(joints), girths),
    hoof: place(joints.at(-1) ?? {}, bit('M-1.7 0h3.4l1.1 2.6h-4.7Z', palette.darkWood)),
  };
}

const tail = (colour: Colour): Svg =>
  bit(
    '-17,-28! -22,-31 -27,-27 -27,-18 -29.5,-9! -26.5,-11! -27,-4! -23,-10 -22,-18 -22,-24',
    colour,
    hatch('M-20 -29q-6 0 -5 8t-2 11M-21 -27q-3 2 -2.6 8t-2 10'),
  );

const flowingMane = (colour: Colour): Svg =>
  bit(
    '19,-45! 12,-46.5 6,-42 0,-39.5! 3.5,-38! -2,-33.5! 2,-33! 0,-27.5! 5,-29.5! 6,-25! 9.5,-30! 11,-28! 12.5,-35 15,-41',
    colour,
    hatch('M16 -44q-7 0 -12 6M15 -43q-6 3 -12 10M14 -41q-4 5 -7 12'),
  );

const tassel = (x: number, y: number): Svg =>
  place(
    { x, y },
    bit('0,0! 1.3,4.2! -1.3,4.2!', palette.cinnabar),
    disc(0, 0, 1, palette.gold, 0.5),
  );

const harness = (cloth: Colour): Svg =>
  layers(
    ink('M-9 -26Q-15 -22 -20 -24M5 -27Q11 -20 19.4 -24', 1.3, palette.cinnabar),
    tassel(-14.5, -23.6) + tassel(10, -23) + tassel(15.5, -22.6),
    bit(
      '-10.5,-28.6! -3,-27.6 5,-30! 5.5,-15.5! -2,-14.5 -10.5,-15.5!',
      cloth,
      fill(box(-11, -18, 17, 4), palette.gold),
      dots({ x: -9.5, y: -16.3, width: 15, height: 2 }, 2.4, 0.55, palette.cinnabar),
      rosette(-6, -22.5, 3),
    ),
    ink('M26 -35l-4 3M18.6 -43L23.6 -33Q14 -27 5 -32', 0.9, palette.cinnabar),
    disc(23.6, -33, 0.9, palette.gold, 0.5),
  );

/** A fairy-tale horse, 56 long and 49 high, facing right. In stride it lifts a foreleg. */
export function horse({
  coat = palette.cream,
  mane = palette.gold,
  saddle,
  stride = 0,
}: Horse = {}): Svg {
  const shade = darken(coat, 0.2);
  const far = [LEGS.farHind, LEGS.farFore].map((leg) => posed(leg, stride));
  const near = [LEGS.nearHind, LEGS.nearFore].map((leg) => posed(leg, stride));
  return layers(
    tail(mane),
    each(far, ({ outline, hoof }) => bit(outline, shade) + hoof),
    union([BODY, ...near.map(({ outline }) => outline)], coat, { stroke: 0.8 }),
    each(near, ({ hoof }) => hoof),
    shadow(tube('-9,-18 2,-16.3 10,-17', [0.3, 1.3, 0.3])),
    fill(
      oval(-17, -24, 1) + oval(-13.5, -26.4, 1) + oval(-14, -20, 1) + oval(-17.6, -19.6, 0.8),
      shade,
    ),
    hatch('M-10.5 -24q1.5 4 -1 8M11.5 -26q-2.5 4 -0.5 8M18.6 -35.500q-1.6 -2 -0.2 -4'),
    flowingMane(mane),
    bit('16.6,-43! 17.4,-49! 20,-44!', coat),
    bit('19,-45! 23,-44.5 25,-40! 21.5,-41.6', mane),
    fill(oval(22, -38.6, 0.95, 0.75) + oval(26.2, -31.4, 0.45), palette.ink),
    saddle && harness(saddle),
  );
}

/** 68 high with his lance. */
export const rider = ({ colour = palette.cinnabar, stride = 0 }: Bearing = {}): Svg =>
  layers(
    place(
      { x: 4, y: -17, turn: 6 },
      spear(),
      bit('0,-42! -6,-43.5 -15,-42.5! -10,-40! -15,-36.5! -6,-38 0,-37!', colour),
    ),
    horse({
      saddle: palette.blue,
      stride,
      coat: colour === palette.cinnabar ? palette.cream : palette.darkWood,
    }),
    bit(
      '-4,-40! -12,-38 -22,-37! -19,-34! -21,-30! -13,-29.5 -5,-27!',
      colour,
      hatch('M-5 -38q-6 3 -14 3M-5 -35q-5 3 -13 4'),
    ),
    place({ x: 1.5, y: -23.5, turn: 8 }, boot()),
    place(
      { x: -2, y: -17 },
      mailedTorso(colour),
      disc(8, -16.5, 1.8, palette.skin, 0.8),
      place({ x: -2.5, y: -13.5, scale: 0.72 }, shield(colour)),
    ),
  );
