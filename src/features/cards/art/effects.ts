import {
  box,
  centred,
  disc,
  type Drawing,
  fill,
  mirrored,
  type Outline,
  oval,
  place,
  polygon,
  puff,
  repeat,
  rosette,
  shadow,
  type Sheet,
  standing,
  type Svg,
} from '@/art/kit';
import { rock } from '@/art/nature/rock';
import { type Colour, palette } from '@/art/palette';
import { range } from '@/core/collections';
import { seededRandom } from '@/core/random';
import { EYE_YELLOW } from './parts/anatomy';
import { detail, piece, stroke } from './parts/pieces';
import { sparkle, sword } from './parts/things';

const sprite = (side: number, draw: () => Svg): Drawing => ({ bounds: centred(side), draw });

const star = (points: number, outer: number, inner: number): Outline =>
  polygon(
    range(points * 2).map((index) => {
      const [angle, reach] = [(index * Math.PI) / points, index % 2 ? inner : outer];
      return { x: Math.sin(angle) * reach, y: -Math.cos(angle) * reach };
    }),
  );

const SHIELD = '0,-44! 32,-34! 32,4 20,30 0,46! -20,30 -32,4 -32,-34!';

const arrow = (colour: Colour): Svg =>
  detail('0,-13! 11,0! 4,0! 4,12! -4,12! -4,0! -11,0!', colour);

/** What a fight's cues throw about, and what lies under the fighters' feet. */
export const effectSheet = {
  shadow: { bounds: centred(104, 24), draw: () => fill(oval(0, 0, 50, 10), palette.ink, 0.2) },
  ring: {
    bounds: centred(170, 50),
    draw: () =>
      piece(oval(0, 0, 82, 22), palette.cinnabar) +
      detail(oval(0, 0, 70, 16), palette.sky) +
      repeat(20, (index) =>
        disc(Math.cos(index * 0.314) * 76, Math.sin(index * 0.314) * 19, 2, palette.gold),
      ),
  },
  grave: {
    bounds: standing(64, 44),
    draw: () =>
      place({ scale: 0.8 }, rock()) +
      stroke('M20 0q4 -14 0 -28', 1.4, palette.fir) +
      rosette(20, -30, 8, { petal: palette.cream, heart: palette.gold }),
  },
  slash: sprite(150, () =>
    piece(
      '-62,-58! 10,-22 60,62! -6,-2',
      palette.cream,
      fill('-62,-58! -4,-6 60,62! -20,10', palette.gold),
    ),
  ),
  impact: sprite(
    104,
    () =>
      piece(star(9, 48, 24), palette.cinnabar) +
      fill(star(9, 32, 15), palette.gold) +
      disc(0, 0, 9, palette.cream),
  ),
  shield: sprite(
    100,
    () =>
      piece(SHIELD, palette.steel) +
      place({ scale: 0.8 }, detail(SHIELD, palette.blue, shadow(box(0, -50, 40, 100)))) +
      rosette(0, -4, 16, { petal: palette.cream, heart: palette.gold }),
  ),
  clash: sprite(
    140,
    () =>
      piece(star(12, 66, 40), palette.gold) +
      fill(star(12, 50, 32), palette.cream) +
      mirrored(place({ x: -22, y: 22, scale: 2.2, turn: 45 }, sword())),
  ),
  runes: sprite(
    150,
    () =>
      stroke(oval(0, 0, 58), 5) +
      stroke(oval(0, 0, 58), 2.6, palette.gold) +
      repeat(8, (index) =>
        place(
          { turn: index * 45 },
          index % 2
            ? rosette(0, -58, 10, { petal: palette.cream })
            : place({ y: -58, scale: 1.3 }, sparkle(palette.gold)),
        ),
      ),
  ),
  spark: sprite(24, () => sparkle(palette.gold)),
  star: sprite(30, () => detail(star(5, 13, 6), EYE_YELLOW)),
  chip: sprite(20, () => detail('-6,-4! 7,-6! 2,7!', palette.cinnabar)),
  leaf: sprite(28, () =>
    detail('-10,10! -7,-5 11,-10! 6,6', '#86B860', stroke('M-10 10L6 -6', 0.8)),
  ),
  blossom: sprite(24, () => rosette(0, 0, 10, { petal: palette.cream, heart: palette.gold })),
  boon: sprite(30, () => arrow(palette.gold)),
  bane: sprite(30, () => place({ turn: 180 }, arrow(palette.mauve))),
  smoke: sprite(60, () =>
    detail(
      puff({ x: 0, y: 0, radiusX: 22, radiusY: 17, bumps: 8 }, seededRandom('smoke')),
      palette.paper,
      stroke('M-8 2a7 7 0 1 1 8 6', 0.9, palette.darkWood),
    ),
  ),
} satisfies Sheet;

export type EffectName = keyof typeof effectSheet;
