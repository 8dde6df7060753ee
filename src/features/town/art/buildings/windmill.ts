import { door } from '@/art/buildings/door';
import { tentRoof } from '@/art/buildings/tentRoof';
import {
  box,
  centred,
  disc,
  layers,
  line,
  nib,
  oval,
  place,
  repeat,
  shadow,
  shape,
  standing,
  type Svg,
} from '@/art/kit';
import { palette } from '@/art/palette';
import { sized } from '../sized';

export const WINDMILL_HUB = { x: 0, y: -52 };

export const windmill = sized(1, standing(60, 76, 6), () =>
  layers(
    shadow(oval(2, 1, 27, 4)),
    shape('M-21 0L-13 -52H13L21 0Z', palette.wood, {
      inside:
        line(
          repeat(8, (log) => `M-22 ${-log * 6.5}h44`),
          { width: 0.7 },
        ) + shadow('M7 -52L11 0H22V-52Z'),
      stroke: nib.prop,
    }),
    door({ width: 11, height: 17 }),
    place({ y: -52 }, tentRoof({ width: 22, height: 23, colour: palette.cinnabar })),
  ),
);

const sail = (): Svg =>
  layers(
    shape(box(0, -39, 11, 29), palette.cream, { stroke: 1 }),
    line(`M5.5 -39v29${repeat(4, (bar) => `M0 ${-16 - bar * 5.8}h11`)}`, {
      width: 0.6,
      opacity: 0.6,
    }),
    line('M0 0V-41', { width: 1.6 }),
  );

export const windmillSails = sized(1, centred(84), () =>
  layers(
    repeat(4, (index) => place({ turn: 45 + index * 90 }, sail())),
    disc(0, 0, 3.2, palette.gold, 1),
  ),
);
