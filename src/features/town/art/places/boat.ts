import {
  disc,
  fill,
  layers,
  limb,
  line,
  nib,
  oval,
  place,
  repeat,
  rosette,
  scaleInk,
  shadow,
  shape,
  type Svg,
  tube,
} from '@/art/kit';
import { face } from '@/art/people/face';
import { palette } from '@/art/palette';
import { sized } from '../sized';

const GREY_HAIR = '#E9E4D6';
const HULL =
  '-70,0! -96,-22 -104,-48 -96,-62 -84,-58! -91,-50 -84,-36 -56,-28 0,-24 52,-28 72,-38 72,-58 78,-74 92,-76 99,-66! 90,-58! 96,-40 90,-16 70,0!';

const head = (): Svg =>
  layers(
    face({ hair: GREY_HAIR, beard: 54 }),
    shape('-22,-20! -18,-42 2,-50 20,-40 23,-20!', palette.cinnabar),
    shape(limb('-20,-19 2,-23 21,-20', [6, 6]), palette.darkWood),
  );

const fisherman = (): Svg =>
  layers(
    shape(limb('0,-20 26,-42 42,-18', [12, 10, 8]), palette.blue),
    shape(limb('0,-68 18,-60 34,-68', [7, 5.5]), palette.paper),
    shape('-32,-16! -30,-56 -16,-80 4,-78 12,-52 12,-16!', palette.cream, {
      inside:
        shadow('-40,-16! -40,-84! -18,-84! -23,-54 -23,-16!') +
        fill('M-40 -42L20 -39v6L-40 -36Z', palette.cinnabar),
    }),
    place({ x: -2, y: -94, scale: 0.8, turn: 5 }, head()),
    shape(tube('12,-42 60,-96 110,-120 150,-116', [3, 2.2, 1]), palette.lightWood, {
      stroke: nib.prop,
    }),
    disc(35, -68, 6, palette.skin, 1.4),
    shape(limb('-16,-66 -6,-49 14,-50', [8, 6]), palette.cream),
    line('M10 -56v12', { width: 3, colour: palette.cinnabar }),
    disc(20, -51, 6, palette.skin, 1.4),
  );

const hull = (): Svg =>
  layers(
    shape('96,-72! 114,-64! 94,-61!', palette.cinnabar, { stroke: nib.prop }),
    shape(HULL, palette.wood, { inside: shadow('-110,-20! 0,-6 100,-18! 100,4! -110,4!') }),
    shape(tube('-84,-30 -54,-21 0,-17 52,-21 76,-30', [4, 7, 7, 7, 4]), palette.cinnabar, {
      stroke: nib.prop,
    }),
    repeat(7, (index) =>
      rosette(index * 19 - 58, -17.5 - (index - 3) ** 2 * 0.45, 5.5, { petals: 6 }),
    ),
    disc(87, -68, 2.2, palette.ink),
  );

const float = (): Svg =>
  layers(
    line('M150 -116V-8', { width: nib.prop }),
    shape(oval(150, -4, 4.5, 7), palette.cinnabar, { stroke: nib.prop }),
  );

/** Its origin is on the waterline. */
export const boat = sized(0.54, { x: -108, y: -138, width: 268, height: 144 }, () =>
  scaleInk(layers(fisherman(), hull(), float()), 0.9),
);

export const boatWake = sized(1, { x: -66, y: -4, width: 162, height: 16 }, () =>
  layers(
    fill(oval(0, 3, 50, 6), palette.deepWater, 0.55),
    line(`M-54 1${'q4.5 4 9 0'.repeat(12)}M72 2q9 5 18 0`, { width: 1.4, colour: palette.cream }),
  ),
);
