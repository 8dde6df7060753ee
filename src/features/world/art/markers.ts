import { star } from '@/art/items/parts';
import {
  box,
  centred,
  disc,
  type Drawing,
  layers,
  line,
  oval,
  place,
  puff,
  repeat,
  shape,
  type Sheet,
  standing,
  type Svg,
  zigzag,
} from '@/art/kit';
import { type Colour, palette } from '@/art/palette';
import { cartwheel } from '@/art/realm/catapult';
import { banner, sack, treasure } from '@/art/realm/goods';
import { beam, bit, hatch, ink, put, solid } from '@/art/realm/parts';
import { seededRandom } from '@/core/random';
import { BANDIT_PURPLE } from './colours';

/** Rings are drawn this wide, and scaled to their place. */
export const RING_WIDTH = 150;

const ring = (colour: Colour, beads: Colour): Drawing => ({
  bounds: centred(RING_WIDTH + 12, 68),
  draw: () =>
    beam(oval(0, 0, RING_WIDTH / 2, 28), 6, colour) +
    repeat(28, (bead) =>
      disc(
        (RING_WIDTH / 2) * Math.cos((bead * Math.PI) / 14),
        28 * Math.sin((bead * Math.PI) / 14),
        1.7,
        beads,
      ),
    ),
});

/** Points down, with its fingertip at the origin. */
const hand = (): Svg =>
  layers(
    shape(
      '-4,-3 -4,-25! -9,-22 -13,-25 -8,-35 -2,-44! 19,-44! 24,-33 23,-23 14,-19 4,-19! 4,-3 0,0',
      palette.skin,
      { inside: ink('M4 -19v-9M11 -19v-8M17.5 -20v-8M-4 -25v-6', 1) },
    ),
    shape('-5,-48! -8,-66! 25,-66! 22,-48!', palette.cinnabar),
    solid(box(-7, -51, 32, 9), palette.gold, ink(zigzag(-7, -44.5, 32, 4), 1, palette.darkRed)),
  );

const sword = (): Svg =>
  solid('M-3 10V-24L0 -30L3 -24V10Z', palette.steel) + beam('M-8 11H8M0 11V20', 2.4, palette.gold);

export const markers = {
  selection: ring(palette.cinnabar, palette.cream),
  allyRing: ring(palette.gold, palette.cinnabar),
  allyBanner: {
    bounds: { x: -4, y: -72, width: 46, height: 75 },
    draw: () => place({ scale: 1.45 }, banner(palette.cinnabar)),
  },
  pointer: { bounds: standing(56, 69), draw: hand },
  step: {
    bounds: centred(10),
    draw: () =>
      disc(0, 0, 3.2, palette.cinnabar) +
      line(oval(0, 0, 3.6), { width: 1.2, colour: palette.cream }),
  },
  raidStep: {
    bounds: centred(10),
    draw: () =>
      disc(0, 0, 3.2, BANDIT_PURPLE) + line(oval(0, 0, 3.6), { width: 1.2, colour: palette.cream }),
  },
  dust: {
    bounds: centred(56, 46),
    draw: () =>
      bit(
        puff({ x: 0, y: 0, radiusX: 22, radiusY: 16, bumps: 9 }, seededRandom('dust')),
        palette.cream,
      ) + hatch('M-10 3a6 6 0 1 1 8 2M6 -4a5 5 0 1 1 6 6'),
  },
  sword: {
    bounds: { x: -12, y: -50, width: 24, height: 56 },
    draw: () => place({ y: -18 }, sword()),
  },
  spark: { bounds: centred(18), draw: () => bit(star(5, 8, 3.6), palette.gold) },
  loot: {
    bounds: standing(44, 32),
    draw: () =>
      layers(
        place({ x: -7, y: -11 }, sack()),
        put({ x: 6, y: -11, scale: 0.75 }, treasure()),
        bit(box(-16, -13, 32, 5), palette.wood),
        beam('M16 -11l5 -3', 1),
        put({ y: -6, scale: 0.8 }, cartwheel()),
      ),
  },
} satisfies Sheet;
