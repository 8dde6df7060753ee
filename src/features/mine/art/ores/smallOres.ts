import { disc, each, fill, layers, limb, line, nib, place, polygon, repeat } from '@/art/kit';
import { shadow, shape, type Svg, tube, union } from '@/art/kit';
import { type Colour, darken, lighten, palette } from '@/art/palette';
import type { Point } from '@/core/geometry';
import type { Random } from '@/core/random';
import { minerals } from '../minerals';
import { glint, lump, prism, spiral, underside } from '../stonework';

const block = (colour: Colour, inside: Svg, random: Random, sharp = false): Svg =>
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

export function clay(random: Random): Svg {
  const swell = random.between(3, 6) * random.pick([-1, 1]);
  const seam = (y: number): string => `-40,${y} -16,${y - swell} 12,${y + swell} 40,${y - 2}`;
  const pale = lighten(minerals.clay, 0.4);
  const curl = place(
    { x: random.between(-13, 10), y: random.between(-4, 2), turn: random.between(0, 360) },
    disc(0, 0, 8, pale, nib.pattern),
    line(spiral(7.5, 2), { colour: palette.darkWood }),
  );
  const beds = layers(
    fill(tube(seam(-17), [3, 5, 2]), pale),
    fill(tube(seam(14), [5, 3, 5]), '#B87A40'),
    each([-9, 5, 23], (y) => line(seam(y), { colour: palette.darkWood, opacity: 0.5 })),
    repeat(7, () => disc(random.between(-26, 26), random.between(-26, 26), 1.1, palette.darkWood)),
    random.chance(0.6) && curl,
  );
  return block(minerals.clay, place({ turn: random.between(-12, 12) }, beds), random);
}

function coalChunk({ x, y }: Point, radius: number, random: Random): Svg {
  const facets = place(
    { x, y, scale: radius / 16, turn: random.between(-20, 20) },
    fill('M-22 -3L-5 -2L4 -9L8 -22H-22Z', '#736F80'),
    fill('M-5 -2L5 7L24 4V24H-10Z', palette.ink, 0.45),
    line('M-12 -3L-5 -2L3 -8', { colour: palette.steel, width: nib.prop }),
  );
  const outline = lump({ x, y, radius, corners: 6, roughness: 0.1, sharp: true }, random);
  return shape(outline, minerals.coal, { stroke: nib.prop, inside: facets });
}

export const coal = (random: Random): Svg =>
  layers(
    block(darken(minerals.coal, 0.3), '', random, true),
    each(around(5, 19, random), (point) => coalChunk(point, 15, random)),
    coalChunk({ x: 0, y: 0 }, 16, random),
    glint(random.between(-16, 16), random.between(-18, -6), 4.5),
  );

/** Native copper grows like a little tree. */
export function copper(random: Random): Svg {
  const buds = [
    [0, -20],
    [-15, -12],
    [15, -12],
    [-20, 6],
    [20, 6],
  ].map(([x = 0, y = 0]) => ({
    x: x + random.between(-2.5, 2.5),
    y: y + random.between(-3, 3),
    radius: random.between(6.5, 9),
  }));
  const twigs = buds.map(({ x, y }) =>
    limb(`0,24 ${x * 0.35},${y / 2 + 12} ${x},${y}`, [4, 2.4, 2]),
  );
  const patina = each(around(7, 27, random), (point) =>
    fill(lump({ ...point, radius: 6, corners: 6, roughness: 0.3 }, random), minerals.verdigris),
  );
  const bead = ({ x, y, radius }: (typeof buds)[number]): Svg =>
    shape(lump({ x, y, radius, corners: 7, roughness: 0.1 }, random), minerals.copper, {
      stroke: nib.prop,
      inside: underside(x, y, radius * 0.9) + disc(x - 2, y - 2.5, 2.3, palette.lowSky),
    });
  return layers(
    block(minerals.copperRock, patina, random),
    place(
      { turn: random.between(-30, 30) },
      union(twigs, minerals.copper, { stroke: nib.pattern }),
      each(buds, bead),
    ),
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

export const malachite = (random: Random): Svg =>
  layers(
    block(minerals.darkMalachite, '', random),
    each(around(6, 21, random), (point) => malachiteEye(point, random.between(10, 13), random)),
    malachiteEye({ x: random.between(-4, 4), y: random.between(-4, 4) }, 17, random),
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

function nugget({ x, y }: Point, radius: number, random: Random): Svg {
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

export const gold = (random: Random): Svg =>
  layers(
    block(
      palette.darkRed,
      each(around(11, 27, random), ({ x, y }) => disc(x, y, 1.5, palette.gold)),
      random,
    ),
    each(around(4, 18, random), (point) => nugget(point, random.between(8, 11), random)),
    nugget({ x: 0, y: 0 }, 15, random),
    glint(-6, -8, 7),
  );
