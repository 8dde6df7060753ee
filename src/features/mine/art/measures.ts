/** The side of a cell, in the units that drawings and the scene share. */
export const CELL = 64;

/** The height of the scenery above the grid, and of that below it. */
export const END_HEIGHT = 352;

/** Where things stand, measured from the grid's top edge and from its bottom edge. */
export const GROUND = { above: -30, below: 240 } as const;

/** The repeats of the backgrounds. */
export const TILES = {
  skyline: { width: 512, height: END_HEIGHT },
  cavern: { width: 256, height: END_HEIGHT },
  earth: { width: 256, height: 384 },
  bedrock: { width: 128, height: 128 },
  plain: { width: 128, height: 128 },
  border: { width: 24, height: 128 },
} as const;
