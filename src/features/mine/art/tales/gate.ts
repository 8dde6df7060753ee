import { arch } from '@/art/buildings/door';
import { keelArch } from '@/art/buildings/keelRoof';
import {
  box,
  disc,
  dots,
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
  type Svg,
} from '@/art/kit';
import { type Colour, darken, palette } from '@/art/palette';

interface Gate {
  readonly frame: Colour;
  readonly leaves: Colour;
}

/** A twisted column, standing on the origin. */
export const column = (height: number, colour: Colour): Svg =>
  layers(
    shape(box(-11, -height, 22, height), colour, {
      stroke: nib.building,
      inside:
        line(
          repeat(height / 14, (turn) => `M-12 ${-turn * 14}l24 -12`),
          { colour: palette.gold, width: 2.5 },
        ) + shadow(box(4, -height, 9, height)),
    }),
    shape('M-17 0V-8L-12 -14H12L17 -8V0Z', palette.gold, { stroke: nib.prop }),
    place(
      { y: -height },
      shape('-11,10! -17,0 -18,-8! 18,-8! 17,0 11,10!', palette.gold, { stroke: nib.prop }),
    ),
  );

/** The way on to the next arena: 200 wide and 205 high. */
export const gate = ({ frame, leaves }: Gate): Svg =>
  layers(
    shape(box(-72, -116, 144, 116), darken(frame, 0.2), { stroke: nib.building }),
    place(
      { y: -112 },
      shape(keelArch(170, 90), frame, {
        inside: dots({ x: -100, y: -90, width: 200, height: 90 }, 10, 1.4, palette.gold),
      }),
      place({ scale: 0.72 }, shape(keelArch(170, 90), palette.sky, { stroke: nib.prop })),
      rosette(0, -26, 19, { petals: 12 }),
    ),
    shape(arch(104, 104), leaves, {
      inside: layers(
        line(
          repeat(7, (board) => `M${board * 13 - 39} 0V-110`),
          { opacity: 0.4 },
        ),
        mirrored(
          line('M52 -22H20q-9 0 -8 -7M52 -66H20q-9 0 -8 -7', { colour: palette.gold, width: 4 }),
        ),
        line('M0 0V-110', { width: nib.figure }),
      ),
    }),
    mirrored(
      line(oval(9, -42, 5), { colour: palette.gold, width: 2.4 }),
      disc(9, -48, 2.5, palette.gold, nib.pattern),
      place({ x: 76 }, column(110, frame)),
    ),
  );
