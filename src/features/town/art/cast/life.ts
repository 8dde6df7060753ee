import type { Composition } from '../layout/composition';
import { swan } from '../life/swan';
import { type Actor, offset } from './actor';
import { common, townsfolk } from './common';
import { drifting, soaring, spinning, wandering } from './motions';

const FLOCK = [
  { x: -22, y: 2, scale: 1 },
  { x: 3, y: -9, scale: 0.8 },
  { x: 22, y: 7, scale: 0.7 },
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

const strollers = ({ strolls }: Composition): Actor[] =>
  townsfolk.flatMap((drawing, index) => {
    const walk = strolls[index];
    const gait = { speed: 9 + index, bounce: 1.3, phase: 0.1 + index * 0.13 };
    return walk ? [{ drawing, at: walk.from, motion: wandering(walk, gait) }] : [];
  });

const swans = (composition: Composition): Actor[] =>
  composition.swans.map((walk, index) => ({
    drawing: swan,
    at: walk.from,
    motion: wandering(walk, { speed: 5, bounce: 0, phase: 0.2, scale: 1 - index * 0.25 }),
  }));

export const life = (composition: Composition): Actor[] => [
  ...sky(composition),
  ...strollers(composition),
  ...swans(composition),
];
