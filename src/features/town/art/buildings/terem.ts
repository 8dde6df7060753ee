import { arch, door } from '@/art/buildings/door';
import { keelRoof } from '@/art/buildings/keelRoof';
import { logWall } from '@/art/buildings/logWall';
import { tentRoof } from '@/art/buildings/tentRoof';
import { shutteredWindow } from '@/art/buildings/window';
import {
  box,
  each,
  fill,
  layers,
  line,
  mirrored,
  nib,
  oval,
  place,
  repeat,
  rosette,
  shadow,
  shape,
  standing,
  type Svg,
  zigzag,
} from '@/art/kit';
import { palette } from '@/art/palette';
import { sized } from '../sized';

const SCALE = 0.84;

/** Where its two flags stand. */
export const TEREM_SPIRES = [
  { x: 0, y: -251 * SCALE },
  { x: 88 * SCALE, y: -210 * SCALE },
] as const;

const wing = (): Svg =>
  layers(
    logWall({ width: 72, height: 96 }),
    place({ y: -96 }, keelRoof({ width: 88, height: 74, colour: palette.green })),
    rosette(0, -118, 12),
    each(
      [
        { x: -15, y: -66 },
        { x: 14, y: -66 },
        { x: 0, y: -26 },
      ],
      (spot) => place({ ...spot, scale: 0.9 }, shutteredWindow(palette.cinnabar)),
    ),
  );

const turret = (): Svg =>
  layers(
    logWall({ width: 64, height: 128 }),
    place({ y: -129 }, tentRoof({ width: 66, height: 84, colour: palette.blue })),
    each([-98, -62, -26], (y) => place({ y }, shutteredWindow(palette.cinnabar))),
  );

const gallery = (): Svg =>
  layers(
    shape(box(-60, -82, 120, 22), palette.cinnabar, { stroke: nib.building }),
    fill(
      repeat(12, (index) => oval(index * 10 - 55, -71, 2.2, 6)),
      palette.cream,
    ),
  );

const porch = (): Svg =>
  layers(
    door({ width: 28, height: 42 }),
    mirrored(
      shape(
        '17,0! 16,-12 18,-18! 14.5,-27 18,-36! 17,-46! 24,-46! 23,-36! 26.5,-27 23,-18! 25,-12 24,0!',
        palette.gold,
        { stroke: 1 },
      ),
    ),
    place({ y: -46 }, keelRoof({ width: 62, height: 42, colour: palette.blue })),
    rosette(0, -58, 8, { petal: palette.cinnabar, heart: palette.gold }),
    shape(box(-27, -2, 54, 5) + box(-33, 3, 66, 5), palette.paper, { stroke: 1 }),
  );

const hall = (): Svg =>
  layers(
    place({ y: -56 }, logWall({ width: 104, height: 88, colour: palette.lightWood })),
    shape(box(-56, -60, 112, 60), palette.cream, { stroke: nib.building }),
    shadow(box(-56, -60, 112, 8)),
    mirrored(place({ x: 41, y: -16 }, shape(arch(11, 24), palette.blue, { stroke: nib.prop }))),
    place({ y: -144 }, keelRoof({ width: 130, height: 104 })),
    place({ y: -174, scale: 1.3 }, shutteredWindow(palette.green)),
    shape(box(-58, -148, 116, 8), palette.gold, { stroke: 1.1 }),
    line(zigzag(-56, -142, 112, 4), { colour: palette.darkRed }),
    each([-31, 0, 31], (x) => place({ x, y: -113 }, shutteredWindow(palette.green))),
    gallery(),
    porch(),
  );

export const terem = sized(SCALE, standing(280, 256, 12), () =>
  layers(shadow(oval(4, 1, 134, 9)), place({ x: -88 }, wing()), place({ x: 88 }, turret()), hall()),
);
