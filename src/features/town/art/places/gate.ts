import { arch } from '@/art/buildings/door';
import { keelRoof } from '@/art/buildings/keelRoof';
import { logWall } from '@/art/buildings/logWall';
import { tentRoof } from '@/art/buildings/tentRoof';
import {
  box,
  disc,
  fill,
  layers,
  line,
  mirrored,
  nib,
  place,
  rosette,
  shadow,
  shape,
  standing,
  type Svg,
  zigzag,
} from '@/art/kit';
import { palette } from '@/art/palette';
import { sized } from '../sized';

export const GATE_SPIRES = [
  { x: -49, y: -103 },
  { x: 49, y: -103 },
] as const;

const turret = (): Svg =>
  layers(
    logWall({ width: 30, height: 64 }),
    place({ y: -65 }, tentRoof({ width: 30, height: 40, colour: palette.cinnabar })),
    shape('-7,-48! 7,-48! 7,-36 0,-24! -7,-36', palette.blue, { stroke: 1 }),
    disc(0, -39, 2.6, palette.gold),
  );

const openLeaf = (): Svg =>
  layers(
    shape('M20 0V-34Q24 -44 35 -45V7Z', palette.darkRed, { stroke: nib.prop }),
    line('M21 -8l13 3M21 -28l13 -2', { width: 1.8, colour: palette.gold }),
  );

export const gate = sized(1, standing(146, 118, 9), () =>
  layers(
    logWall({ width: 72, height: 64, colour: palette.lightWood }),
    shape(arch(48, 55), palette.cream, { stroke: nib.prop }),
    shape(arch(40, 50), palette.sand, {
      inside: fill(box(-20, -50, 40, 22), palette.darkWood) + shadow(box(-20, -50, 40, 32)),
      stroke: nib.prop,
    }),
    place({ y: -66 }, keelRoof({ width: 70, height: 46, colour: palette.green })),
    rosette(0, -81, 9, { petal: palette.cinnabar, heart: palette.gold }),
    shape(box(-36, -68, 72, 7), palette.gold, { stroke: 1 }),
    line(zigzag(-32, -62.5, 64, 4), { colour: palette.darkRed }),
    mirrored(place({ x: 49 }, turret()), openLeaf()),
  ),
);
