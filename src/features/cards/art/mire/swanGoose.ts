import { disc, each, layers, place, repeat, scales, shadow, type Svg, tube } from '@/art/kit';
import { palette } from '@/art/palette';
import type { Figure } from '../figure';
import { plume, slitEye, teeth, wing } from '../parts/anatomy';
import { detail, piece, tapered, trim } from '../parts/pieces';
import { fur } from '../parts/textures';

const PLUMAGE = '#FBF6E6';
const BEAK = '#DE7A2E';

const webbedLeg = (x: number): Svg =>
  tapered(`${x + 6},-44 ${x + 10},-24 ${x},-6`, [4, 3, 3], BEAK) +
  detail(`${x + 5},-8! ${x - 20},-8! ${x - 15},-4! ${x - 24},0! ${x + 5},0!`, BEAK);

const legs = (): Svg => layers(webbedLeg(-6), webbedLeg(24));

const farWing = (): Svg =>
  place({ x: 4, y: -88, scale: 0.95, turn: -34 }, wing('#D5D8CF', palette.water));

const nearWing = (): Svg =>
  place({ x: 20, y: -76, scale: 0.98, turn: 16 }, wing(PLUMAGE, palette.deepWater));

const trunk = (): Svg =>
  layers(
    repeat(4, (index) =>
      place({ x: 44, y: -62, turn: 54 + index * 15 }, plume(44, PLUMAGE, palette.deepWater)),
    ),
    piece(
      '-40,-76 -18,-96 22,-94 58,-74 50,-48 14,-34 -26,-46',
      PLUMAGE,
      scales({ x: -42, y: -84, width: 100, height: 50 }, 7, palette.deepWater),
      shadow('-44,-58! 10,-48 62,-66! 60,-30! -44,-30!'),
    ),
  );

const neck = (): Svg =>
  layers(
    tapered(
      '-22,-76 -44,-98 -34,-130 -44,-154 -60,-156',
      [18, 10, 9, 10],
      PLUMAGE,
      fur({ x: -56, y: -150, width: 36, height: 70 }, 0, palette.deepWater),
    ),
    trim('-52,-104 -42,-102 -31,-106', 4, palette.cinnabar, palette.gold),
    disc(-46, -94, 5, palette.gold, 1.2),
  );

const head = (): Svg =>
  layers(
    neck(),
    place(
      { x: -64, y: -156, turn: -6 },
      each([40, 66], (turn) =>
        place({ x: 6, y: -6, scale: 0.42, turn }, plume(70, PLUMAGE, palette.deepWater)),
      ),
      detail('-8,4! -34,18! -26,20 -4,13!', BEAK),
      detail(tube('-8,4 -24,7 -36,6', [2, 0.5]), palette.cinnabar),
      piece('-12,-8 0,-14 14,-8 16,6 4,14 -10,10', PLUMAGE),
      teeth({ x: -36, y: 0 }, { x: -12, y: 3 }, 4, 4),
      detail('-10,-9! -26,-6 -42,-2! -38,1 -8,4!', BEAK),
      detail('-16,-10 -10,-14 -6,-8 -8,3! -12,-3', palette.ink),
      place({ x: 1, y: -3, scale: 0.66 }, slitEye()),
    ),
  );

export const swanGoose: Figure = {
  face: { x: -72, y: -148, radius: 38 },
  parts: [
    { role: 'wing', pivot: { x: -2, y: -92 }, extent: [-43, -215, 48, -73], draw: farWing },
    { role: 'legs', pivot: { x: 0, y: 0 }, extent: [-32, -52, 41, 2], draw: legs },
    { role: 'head', pivot: { x: -22, y: -76 }, extent: [-109, -189, 0, -54], draw: head },
    { role: 'body', pivot: { x: 10, y: -44 }, extent: [-43, -100, 90, -31], draw: trunk },
    { role: 'wing', pivot: { x: 22, y: -82 }, extent: [4, -194, 103, -58], draw: nearWing },
  ],
};
