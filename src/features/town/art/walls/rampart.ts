import { arch } from '@/art/buildings/door';
import { stake } from '@/art/buildings/stake';
import {
  disc,
  each,
  layers,
  nib,
  type Outline,
  place,
  polygon,
  polyline,
  repeat,
  shape,
  type Svg,
  through,
} from '@/art/kit';
import { darken, lighten, mix, palette } from '@/art/palette';
import { sunflower } from '@/art/realm/goods';
import { beam, bit, hatch, ink, put } from '@/art/realm/parts';
import { shield } from '@/art/realm/soldiers';
import type { Point } from '@/core/geometry';
import { seededRandom } from '@/core/random';
import { TOP_LEVEL } from '../../content/buildings';

/** The first level of each way of building. */
export const WALL_LEVELS = { palisade: 1, logs: 4, stone: 7 };

interface Run {
  /** Where it stands, a point about every 9 units. */
  readonly posts: readonly Point[];
  readonly level: number;
  /** We see the far wall from its shaded side. */
  readonly isFront: boolean;
}

const raised = (posts: readonly Point[], height: number): Point[] =>
  posts.map(({ x, y }) => ({ x, y: y - height }));

const course = (posts: readonly Point[], height: number): Outline =>
  polyline(raised(posts, height));

const wallFace = (posts: readonly Point[], height: number): Outline =>
  polygon([...posts, ...raised(posts, height).toReversed()]);

/** At every `step`th post, from the back to the front. */
const atPosts = (posts: readonly Point[], step: number, part: (index: number) => Svg): Svg =>
  each(
    posts.filter((_, index) => index % step === Math.floor(step / 2)).toSorted((a, b) => a.y - b.y),
    (post, index) => place(post, part(index)),
  );

const shields = ({ posts, isFront }: Run, height: number): Svg =>
  isFront
    ? atPosts(posts, 6, (index) =>
        put({ y: -height, scale: 0.85 }, shield(index % 2 ? palette.blue : palette.cinnabar)),
      )
    : '';

const pot = (): Svg =>
  bit(
    '-2.5,-19! -4.5,-24 -3,-28! 3,-28! 4.5,-24 2.5,-19!',
    palette.cinnabar,
    ink('M-5 -24h10', 1.2, palette.cream),
  );

function wattle({ posts, isFront }: Run): Svg {
  const withy = (row: number): Svg =>
    beam(
      through(
        posts.map(({ x, y }, index) => ({ x, y: y - 2 - row * 3.8 + ((index + row) % 2) * 1.6 })),
      ),
      3,
      darken(row % 2 ? palette.lightWood : palette.ochre, isFront ? 0 : 0.15),
    );
  return layers(
    atPosts(posts, 2, () => bit('M-1.7 1V-26l1.7 -3l1.7 3V1Z', palette.darkWood)),
    repeat(6, withy),
    isFront && atPosts(posts, 14, () => place({ y: -4 }, pot())),
    isFront && atPosts(posts, 8, () => put({ y: 3, scale: 0.8 }, sunflower(26))),
  );
}

function palisade(run: Run): Svg {
  const { posts, level, isFront } = run;
  const random = seededRandom('palisade', posts.length);
  const log = (): Svg =>
    stake(
      15 + level * 4 + random.integer(0, 4),
      mix(isFront ? palette.wood : palette.darkWood, palette.lightWood, random.between(0, 0.5)),
    );
  return layers(
    atPosts(posts, 1, log),
    level >= 2 && beam(course(posts, 12), 1.8, palette.darkWood),
    level >= 3 && shields(run, 14),
  );
}

function logRampart(run: Run): Svg {
  const { posts, level, isFront } = run;
  const colour = darken(palette.wood, isFront ? 0 : 0.18);
  return layers(
    repeat(6, (row) =>
      beam(course(posts, 2 + row * 5), 4.2, row % 2 ? colour : lighten(colour, 0.15)),
    ),
    atPosts(posts, 4, () => repeat(6, (row) => disc(0, -2 - row * 5, 2.6, palette.lightWood, 0.7))),
    level >= 5 &&
      beam(course(posts, 32), 8, palette.cinnabar) + atPosts(posts, 1, () => hatch('M0 -35v6')),
    level >= 6 && shields(run, 16),
  );
}

function whiteWall(run: Run): Svg {
  const { posts, level, isFront } = run;
  const colour = isFront ? palette.cream : palette.sand;
  const merlon = level >= 8 ? 'M-5 -29V-42l5 4l5 -4V-29Z' : 'M-4.5 -29V-38h9V-29Z';
  return layers(
    beam(course(posts, 1), 5, palette.stone),
    shape(wallFace(posts, 29), colour, { stroke: 1 }),
    hatch(course(posts, 8)),
    atPosts(posts, 2, (index) => hatch(index % 2 ? 'M-4 -14h8m-3 0v-4' : 'M0 -1v-7')),
    atPosts(posts, 4, () =>
      place({ y: -12 }, shape(arch(3.4, 9), palette.ink, { stroke: nib.none })),
    ),
    beam(course(posts, 28), 5, level >= 9 ? palette.cinnabar : colour),
    atPosts(posts, 2, () => bit(merlon, colour)),
    level >= TOP_LEVEL &&
      atPosts(posts, 1, () => disc(0, -27.5, 1.4, palette.gold)) + shields(run, 15),
  );
}

/** A run of the town wall: wattle before there is any, then stakes, logs and white stone. */
export function rampart(run: Run): Svg {
  if (run.level >= WALL_LEVELS.stone) return whiteWall(run);
  if (run.level >= WALL_LEVELS.logs) return logRampart(run);
  return run.level >= WALL_LEVELS.palisade ? palisade(run) : wattle(run);
}
