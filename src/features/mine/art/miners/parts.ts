import {
  centred,
  clipped,
  disc,
  type Drawing,
  fill,
  layers,
  limb,
  line,
  nib,
  oval,
  place,
  repeat,
  scaleInk,
  shadow,
  shape,
  type Svg,
  zigzag,
} from '@/art/kit';
import { palette } from '@/art/palette';
import type { Miner } from './crew';
import { pick } from './pick';

/** Where the parts join, for a miner who faces right with his feet on the origin. */
export const JOINTS = {
  hips: { x: 0, y: -15 },
  /** These two are measured from the hips, since they lean with the body. */
  neck: { x: 1, y: -20 },
  shoulder: { x: -4, y: -15 },
} as const;

const FINE = 0.72;

const boot = (x: number, colour: Miner['boots']): Svg =>
  place({ x }, shape('-3.6,-9! 3.4,-9! 3.4,-4.5 9,-5! 7,-0.6 -4,0!', colour, { stroke: nib.prop }));

export const legs = ({ trousers, boots }: Miner): Drawing => ({
  bounds: { x: -18, y: -24, width: 38, height: 29 },
  draw: () =>
    layers(
      fill(oval(1, 0, 17, 3), palette.ink, 0.2),
      shape(limb('3,-17 8,-12 7,-8', [4.6, 3.4]), trousers, { stroke: nib.prop }),
      shape(limb('-3,-17 -6,-12 -8,-8', [4.6, 3.4]), trousers, { stroke: nib.prop }),
      boot(7, boots),
      boot(-8, boots),
    ),
});

/** Turns about the hips. */
export const torso = ({ shirt, embroidery, girth }: Miner): Drawing => ({
  bounds: { x: -20, y: -25, width: 40, height: 32 },
  draw: () =>
    layers(
      shape(
        `-8,-19 1,-22 9,-18 ${girth},-7 ${girth + 2},2! 0,4 ${-girth - 2},2! ${-girth + 1},-7`,
        shirt,
        {
          stroke: nib.building,
          inside: layers(
            line('M-16 0Q0 4 16 0', { colour: embroidery, width: 2.6 }),
            line('M-16 -6Q0 -3 16 -6', { width: 2.4 }),
            shadow('M-16 -22H-6Q-4 -8 -7 6H-16Z'),
          ),
        },
      ),
      line('M4 -4l-1 5M4 -4l3 4', { colour: embroidery, width: nib.building }),
    ),
});

/** Turns about the neck. */
export const head = (miner: Miner): Drawing => ({
  bounds: { x: -24, y: -39, width: 44, height: 62 },
  draw: () => scaleInk(place({ y: -8, scale: 0.5 }, miner.head()), FINE),
});

/** Turns about the shoulder. Unturned, it holds the pick out to the right. */
export const arm = ({ shirt, embroidery }: Miner): Drawing => ({
  bounds: { x: -7, y: -19, width: 52, height: 39 },
  draw: () =>
    layers(
      place({ x: 14 }, pick()),
      shape(limb('0,0 6,2.5 12,0.5', [4.2, 3.8, 3]), shirt, {
        stroke: nib.prop,
        inside: line('M10 -5V7', { colour: embroidery, width: 2 }),
      }),
      disc(15, 0, 3.4, palette.skin, nib.prop),
    ),
});

export const portrait = (miner: Miner): Drawing => ({
  bounds: centred(104),
  draw: () =>
    layers(
      disc(0, 0, 50, palette.gold, nib.figure),
      clipped(
        oval(0, 0, 45),
        layers(
          disc(0, 0, 46, palette.shallows),
          repeat(10, (ray) =>
            place({ turn: ray * 36 }, fill('M0 0L-8 -50H8Z', palette.cream, 0.3)),
          ),
          shape('-38,50! -30,30 0,22 30,30 38,50!', miner.shirt, {
            inside: line(zigzag(-36, 38, 72, 3), { colour: miner.embroidery, width: nib.building }),
          }),
          place({ y: 4, scale: 0.86 }, miner.head()),
        ),
      ),
      line(oval(0, 0, 45), { width: nib.prop }),
    ),
});
