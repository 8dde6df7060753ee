import { box, disc, dots, layers, line, nib, place, repeat, shadow, shape, type Svg } from '../kit';
import { lighten, mix, palette } from '../palette';
import { itemDrawing, medium, roundedBox } from './parts';

const paperBlue = mix(palette.blue, '#4A78B8', 0.5);

function izbaPlan(): Svg {
  const logs = repeat(4, (index) => `M-11 ${index * 3.4 + 2}H-4M4 ${index * 3.4 + 2}H11`);
  return layers(
    line(logs, { width: nib.pattern, colour: palette.shallows }),
    line('M-14 1L0 -13L14 1M-10 -2V15H10V-2M-4 3H4V11H-4ZM0 3V11M0 -13V-15', {
      width: nib.building,
      colour: palette.cream,
    }),
    disc(0, -4, 1.8, palette.cream),
  );
}

const roll = (x: number): Svg =>
  place(
    { x },
    shape(roundedBox({ x: -2.2, y: -26, width: 4.4, height: 52 }, 2.2), palette.wood, medium),
    shape(roundedBox({ x: -4.5, y: -21, width: 9, height: 42 }, 2.5), lighten(paperBlue, 0.45), {
      inside: shadow(box(1, -22, 5, 44)),
    }),
  );

export const blueprint = itemDrawing(() =>
  place(
    { turn: -7 },
    shape('-22,-19! -8,-18 8,-20 22,-19! 22,19! 8,18 -8,20 -22,19!', paperBlue, {
      inside: dots({ x: -20, y: -17, width: 42, height: 38 }, 5, 0.4, palette.shallows),
    }),
    izbaPlan(),
    roll(-22),
    roll(22),
  ),
);
