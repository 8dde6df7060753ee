import type { Composition } from '../layout/composition';
import { swan } from '../life/swan';
import { type Actor, type Levels, offset } from './actor';
import { common, townsfolk } from './common';
import { drifting, soaring, spinning, wandering } from './motions';

const FLOCK = [
  { x: -22, y: 2, scale: 1 },
  { x: 3, y: -9, scale: 0.8 },
  { x: 22, y: 7, scale: 0.7 },
];

const FIRST_STROLLERS = 4;

const GUARDS = [
  { x: -44, y: 24, pace: 16, fromSoldiers: 1 },
  { x: -24, y: 25, pace: 16, fromSoldiers: 20 },
  { x: -4, y: 26, pace: 16, fromSoldiers: 80 },
];

const sky = ({ sun, clouds, birds }: Composition): Actor[] => [
  { drawing: common.sunRays, at: sun, motion: spinning(90) },
  { drawing: common.sunFace, at: sun },
  ...clouds.map((spot, index) => ({
    drawing: common.cloud,
    at: spot,
    motion: drifting(spot, index * 0.37),
  })),
  ...FLOCK.map((bird, index) => ({
    drawing: common.bird,
    at: offset(birds, bird),
    motion: soaring(bird.scale, index * 0.3),
  })),
];

/** Each level of the houses brings one more out for a walk. */
const strollers = ({ strolls }: Composition, { houses }: Levels): Actor[] =>
  strolls.slice(0, FIRST_STROLLERS + houses).flatMap((walk, index) => {
    const drawing = townsfolk[index % townsfolk.length];
    const gait = { speed: 9 + (index % 5), bounce: 1.3, phase: 0.1 + index * 0.13 };
    return drawing ? [{ drawing, at: walk.from, motion: wandering(walk, gait) }] : [];
  });

const guards = ({ plots }: Composition): Actor[] =>
  GUARDS.map(({ x, y, pace, fromSoldiers }, index) => {
    const from = offset(plots.barracks, { x, y });
    const beat = { from, to: offset(from, { x: pace, y: 0 }) };
    return {
      drawing: common.guard,
      at: from,
      motion: wandering(beat, { speed: 6, bounce: 1, phase: index * 0.1 }),
      isPresent: ({ soldiers }) => soldiers >= fromSoldiers,
    };
  });

const swans = (composition: Composition): Actor[] =>
  composition.swans.map((walk, index) => ({
    drawing: swan,
    at: walk.from,
    motion: wandering(walk, { speed: 5, bounce: 0, phase: 0.2, scale: 1 - index * 0.25 }),
  }));

export const life = (composition: Composition, levels: Levels): Actor[] => [
  ...sky(composition),
  ...strollers(composition, levels),
  ...guards(composition),
  ...swans(composition),
];
