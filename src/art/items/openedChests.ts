import {
  type Drawing,
  layers,
  line,
  nib,
  oval,
  place,
  repeat,
  shadow,
  shape,
  type Sheet,
  type Svg,
  box,
} from '../kit';
import { chestBody } from './chest';
import { greatChestBody, KEEL } from './greatChest';
import { itemDrawing, medium, paleGold, sparkle } from './parts';
import { type Colour, darken, palette } from '../palette';

const raisedLid = (outline: string, rim: Colour, lining: Colour): Svg =>
  layers(
    shape(outline, rim),
    place(
      { y: -1, scale: 0.82 },
      shape(outline, lining, {
        ...medium,
        inside: layers(
          line(
            repeat(9, (index) => `M0 6L${(index - 4) * 14} -32`),
            { width: nib.pattern, colour: palette.gold, opacity: 0.7 },
          ),
          shadow(box(-30, -32, 60, 10)),
        ),
      }),
    ),
  );

const hoard = (): Svg =>
  repeat(9, (index) => {
    const x = (index - 4) * 5;
    const coin = shape(oval(0, 0, 5, 3.2), index % 2 ? palette.gold : paleGold, medium);
    return place({ x, y: Math.abs(x) / 6 - 4 + (index % 2) * 2, turn: x * 1.5 }, coin);
  });

const opened = (lid: () => Svg, body: () => Svg): Drawing =>
  itemDrawing(() => layers(lid(), hoard(), body(), sparkle(-12, -12, 4), sparkle(10, -15, 5)));

export const openedChests = {
  chest: opened(
    () =>
      raisedLid(
        'M-25 1L-28 -18Q-28 -28 -16 -28H16Q28 -28 28 -18L25 1Z',
        palette.wood,
        darken(palette.darkWood, 0.4),
      ),
    chestBody,
  ),
  greatChest: opened(() => raisedLid(KEEL, palette.gold, palette.darkRed), greatChestBody),
} satisfies Sheet;
