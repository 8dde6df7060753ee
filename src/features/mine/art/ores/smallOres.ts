import {
  disc,
  each,
  fill,
  layers,
  line,
  nib,
  place,
  polygon,
  repeat,
  shadow,
  shape,
  type Svg,
  tube,
} from '@/art/kit';
import { type Colour, lighten, mix, palette } from '@/art/palette';
import type { Point } from '@/core/geometry';
import type { Random } from '@/core/random';
import { minerals } from '../minerals';
import { glint, lump, prism, spiral, underside } from '../stonework';

export const block = (colour: Colour, inside: Svg, random: Random, sharp = false): Svg =>
  shape(lump({ radius: 31.5, squareness: 4, corners: sharp ? 11 : 13, sharp }, random), colour, {
    stroke: nib.building,
    inside: inside + underside(0, 0, 33),
  });

/** Points around the middle of a cell. */
function around(count: number, reach: number, random: Random): Point[] {
  const phase = random.share();
  return Array.from({ length: count }, (_, index) => {
    const angle = ((index + phase) / count) * 2 * Math.PI;
    return { x: Math.cos(angle) * reach, y: Math.sin(angle) * reach };
  }).toSorted((one, other) => one.y - other.y);
}

const CLAYS: readonly Colour[] = [minerals.clay, '#DE9660', '#E0B070'];

function clayInclusion(random: Random, variant: number): Svg {
  const etched = { colour: palette.darkWood };
  if (variant === 0)
    return disc(0, 0, 9, palette.paper, nib.pattern) + line(spiral(8.5, 2), etched);
  if (variant === 1) {
    return each(around(3, 9, random), (point) =>
      shape(lump({ ...point, radius: random.between(3.5, 6), corners: 6 }, random), palette.paper, {
        stroke: nib.pattern,
      }),
    );
  }
  const ribs = repeat(5, (rib) =>
    place({ y: 8, turn: rib * 20 - 40 }, line('M0 0V-20', { ...etched, width: nib.pattern })),
  );
  return shape('-4,9! -2,6! -11,-2 -7,-8 0,-10 7,-8 11,-2 2,6! 4,9!', palette.sand, {
    stroke: nib.pattern,
    inside: ribs,
  });
}

export function clay(random: Random, variant: number): Svg {
  const colour = CLAYS[variant] ?? minerals.clay;
  const swell = random.between(3, 6) * random.pick([-1, 1]);
  const seam = (y: number): string => `-40,${y} -16,${y - swell} 12,${y + swell} 40,${y - 2}`;
  const beds = layers(
    fill(tube(seam(-19 + variant * 3), [3, 5, 2]), lighten(colour, 0.45)),
    fill(tube(seam(16 - variant * 2), [5, 2, 5]), mix(colour, palette.cinnabar, 0.28)),
    each([-9, 23], (y) => line(seam(y), { colour: palette.darkWood, opacity: 0.5 })),
    repeat(6, () => disc(random.between(-26, 26), random.between(-26, 26), 1.1, palette.darkWood)),
  );
  const inclusion = place(
    { x: variant * 8 - 10, y: -3, turn: variant * 14 - 40 },
    clayInclusion(random, variant),
  );
  return block(colour, place({ turn: variant * 12 - 12 }, beds) + inclusion, random);
}

function coalChunk({ x, y }: Point, radius: number, random: Random): Svg {
  const facets = place(
    { x, y, scale: radius / 16, turn: random.between(-20, 20) },
    fill('M-22 -3L-5 -2L4 -9L8 -22H-22Z', '#9094A8'),
    fill('M-5 -2L5 7L24 4V24H-10Z', palette.ink, 0.32),
    line('M-12 -3L-5 -2L3 -8', { colour: palette.steel, width: nib.prop }),
  );
  const outline = lump({ x, y, radius, corners: 6, roughness: 0.1, sharp: true }, random);
  return shape(outline, minerals.coal, { stroke: nib.prop, inside: facets });
}

const fernPrint = (): Svg =>
  line(
    `M0 13V-13${repeat(5, (leaf) => `M${leaf - 8} ${3 - leaf * 4}L0 ${9 - leaf * 4.5}L${8 - leaf} ${3 - leaf * 4}`)}`,
    { colour: palette.sand, width: nib.prop },
  );

export const coal = (random: Random, variant: number): Svg =>
  layers(
    block(minerals.coal, '', random, true),
    each(around(5 - (variant % 2), 18, random), (point) =>
      coalChunk(point, 15 + (variant % 2) * 2, random),
    ),
    variant === 0 && coalChunk({ x: 0, y: 0 }, 17, random),
    variant === 2 &&
      place(
        { turn: 25 },
        shape(lump({ radius: 20, corners: 7, sharp: true }, random), minerals.coal, {
          stroke: nib.prop,
        }),
        fernPrint(),
      ),
    glint(random.between(-18, 18), random.between(-20, -12), 4.5),
  );

export const copperCube = (): Svg =>
  shape('M0 -11L10 -5.5V5.5L0 11L-10 5.5V-5.5Z', minerals.copper, {
    stroke: nib.prop,
    inside: layers(
      fill('M0 -11L10 -5.5L0 0L-10 -5.5Z', lighten(minerals.copper, 0.5)),
      fill('M0 0L10 -5.5V5.5L0 11Z', mix(minerals.copper, palette.cinnabar, 0.6)),
      line('M-10 -5.5L0 0L10 -5.5M0 0V11', { width: nib.pattern }),
      line('M-7.5 -1v5l3 1.6', { colour: palette.sky, width: nib.pattern }),
    ),
  });

/** Native copper: cubes on a seam of green patina. */
export function copper(random: Random, variant: number): Svg {
  const seam = '-42,12 -18,-6 10,8 42,-12';
  const patina = place(
    { turn: variant * 55 - 40 },
    shape(tube(seam, [6, 13, 12, 6]), minerals.verdigris, { stroke: nib.pattern }),
    line(seam, { colour: minerals.darkMalachite, width: nib.pattern }),
    each([-23, 23], (y) => place({ y }, line(seam, { colour: minerals.copper }))),
  );
  const cube = (spot: Point, scale: number): Svg =>
    place({ ...spot, scale, turn: random.between(-22, 22) }, copperCube());
  return layers(
    block(minerals.copperRock, patina, random),
    each(around(3 + (variant % 2), 17, random), (point) => cube(point, random.between(0.75, 1))),
    cube({ x: 0, y: 0 }, 1.45),
    glint(-5, -10, 5),
  );
}

export function malachiteEye({ x, y }: Point, radius: number, random: Random): Svg {
  const { malachite: mid, paleMalachite: pale, darkMalachite: dark } = minerals;
  const outline = lump({ radius, corners: 8, roughness: 0.08 }, random);
  return place(
    { x, y },
    shape(outline, mid, { stroke: nib.prop }),
    each([pale, dark, mid, pale], (colour, ring) =>
      place({ x: -ring * 0.4, y: -ring * 0.5, scale: 0.78 - ring * 0.19 }, fill(outline, colour)),
    ),
  );
}

export const malachite = (random: Random, variant: number): Svg =>
  layers(
    block(minerals.malachite, '', random),
    each(around(5 + variant, 21, random), (point) =>
      malachiteEye(point, random.between(10, 13), random),
    ),
    malachiteEye({ x: variant * 7 - 7, y: random.between(-7, 7) }, 23 - variant * 4, random),
  );

export function silver(random: Random): Svg {
  const threads = each([-20, -6, 10, 22], (y) =>
    line(`M-34 ${y}l18 -6l12 7l20 -9l20 5`, { colour: palette.steel, opacity: 0.7 }),
  );
  const needle = (turn: number, scale: number): Svg =>
    place({ turn: turn + random.between(-7, 7), scale }, prism(minerals.silver));
  return layers(
    block(minerals.slate, threads, random, true),
    place(
      { x: random.between(-4, 4), y: 19, turn: random.between(-14, 14) },
      needle(-70, 0.85) + needle(70, 0.85) + needle(-36, 1.25) + needle(36, 1.2) + needle(0, 1.5),
      shape('-11,5! -7,-3! 1,-6! 9,-2! 11,5!', palette.steel, { stroke: nib.prop }),
    ),
    glint(-20, -20, 5),
    glint(21, -17, 3.5),
  );
}

export function nugget({ x, y }: Point, radius: number, random: Random): Svg {
  const crown = polygon([
    { x: -12, y: -3 },
    { x: -2, y: 3 },
    { x: 7, y: -5 },
    { x: 2, y: -14 },
    { x: -12, y: -12 },
  ]);
  const facets = fill(crown, minerals.brightGold) + shadow('M-2 3L7 -5L16 0V16H-3Z');
  return shape(
    lump({ x, y, radius, corners: 7, roughness: 0.16, sharp: true }, random),
    palette.gold,
    {
      stroke: nib.prop,
      inside: place({ x, y, scale: radius / 11 }, facets),
    },
  );
}

export const gold = (random: Random, variant: number): Svg =>
  layers(
    block(
      palette.darkRed,
      each(around(11, 27, random), ({ x, y }) => disc(x, y, 1.5, palette.gold)),
      random,
    ),
    each(around(3 + variant, 18, random), (point) => nugget(point, random.between(8, 11), random)),
    nugget({ x: 0, y: 0 }, 15, random),
    glint(-6, -8, 7),
  );
