import {
  box,
  disc,
  fill,
  line,
  mirrored,
  nib,
  place,
  repeat,
  shadow,
  shape,
  type Svg,
  zigzag,
} from '../kit';
import { palette } from '../palette';
import { iron, itemDrawing, medium, roundedBox } from './parts';

function screw(): Svg {
  const turns = repeat(5, (index) => {
    const [y, half] = [index * 6.4 - 1, 13 - index * 2.3];
    return shape(
      `${-half},${y + 2}! ${half},${y - 3}! ${half},${y + 2} ${1 - half},${y + 7.5}`,
      palette.steel,
      {
        ...medium,
        inside:
          shadow(box(2, -6, 14, 44)) +
          line(`M${2 - half} ${y + 3.6}l${half * 0.7} -1.6`, { colour: palette.cream }),
      },
    );
  });
  return shape('M-11 -4H11L0 36Z', iron) + turns;
}

const crossbar = (): Svg =>
  shape(
    '-21,-28 -10,-28 0,-30 10,-28 21,-28 23,-24 21,-20 10,-21 0,-19 -10,-21 -21,-20 -23,-24',
    palette.cinnabar,
    {
      inside: mirrored(fill(box(12, -31, 3, 13), palette.gold)) + shadow(box(-25, -23, 50, 6)),
    },
  );

export const drill = itemDrawing(() =>
  place(
    { x: 3, y: 2, turn: -30, scale: 0.9 },
    shape(box(-3.5, -22, 7, 16), palette.wood, { inside: shadow(box(1, -22, 4, 16)) }),
    screw(),
    shape(roundedBox({ x: -13, y: -10, width: 26, height: 9 }, 3), palette.gold, {
      inside: line(zigzag(-12, -4, 24, 3), { width: nib.pattern, colour: palette.darkRed }),
    }),
    crossbar(),
    disc(0, -24.5, 2.8, palette.gold, nib.pattern),
  ),
);
