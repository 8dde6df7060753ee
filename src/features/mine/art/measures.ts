/** The side of a cell, in the units that drawings and the scene share. */
export const CELL = 64;

/** The height of the scenery above the grid, and of that below it. */
export const END_HEIGHT = 352;

/**
 * Where things stand, measured from the grid's top edge and from its bottom edge. The grotto under
 * an arena that is dug upward is low, so that the hut and the first ore fit in one view.
 */
export const GROUND = { above: -30, cavern: 240, grotto: 144 } as const;

/** The rock between a cave's floor and the earth below. */
const FOOTING = END_HEIGHT - GROUND.cavern;

/** The repeats of the backgrounds. */
export const TILES = {
  skyline: { width: 512, height: END_HEIGHT },
  cavern: { width: 256, height: END_HEIGHT },
  grotto: { width: 256, height: GROUND.grotto + FOOTING },
  earth: { width: 256, height: 384 },
  bedrock: { width: 128, height: 128 },
  zenith: { width: 256, height: 256 },
  border: { width: 24, height: 128 },
} as const;

/** The cave under the grid: the goal of an arena dug downward, the camp of one dug upward. */
export const CAVES = { down: 'cavern', up: 'grotto' } as const;

export type CaveKind = (typeof CAVES)[keyof typeof CAVES];
