import { disc, dots, each, fill, layers, oval, place, shadow, shape, type Svg } from '@/art/kit';
import { palette } from '@/art/palette';
import { flipper, tail } from '../fish/fins';
import { eye, teeth, whisker } from '../fish/parts';

const FINS = '#B58A62';
const LAMP = '#FFE98A';

export const angler = (): Svg =>
  layers(
    place({ x: -42, y: 6 }, tail('paddle', FINS)),
    each([0, 1, 2], (index) =>
      place(
        { x: -4 - index * 11, y: -22 + index * 6, turn: -25 - index * 10 },
        shape('M-5 4L0 -15L5 4Z', FINS, { stroke: 1.2 }),
      ),
    ),
    shape('-14,28! -30,38 -36,28 -30,18!', FINS, { stroke: 1.2 }),
    fill('12,14! 43,-8! 54,14! 30,28!', '#4A1616'),
    teeth({ x: 19, y: 8, count: 5, length: 10, gap: 5.6, turn: -32 }),
    teeth({ x: 22, y: 19, count: 5, length: -12, gap: 6.6, turn: -6 }),
    shape(
      '45,-8! 32,-22 8,-27 -20,-15 -43,1! -43,11! -22,27 8,40 40,35 57,14! 34,19 12,14! 28,2',
      '#6E5A55',
      {
        inside:
          dots({ x: -40, y: -26, width: 52, height: 44 }, 7, 1.3, FINS) +
          shadow('-44,8! -10,24 26,30 58,20! 58,44! -44,44!'),
      },
    ),
    place({ x: -2, y: 10, scale: 1.3 }, flipper(FINS)),
    whisker('18,-24 24,-39 42,-44 54,-35', FINS, 1.7),
    fill(oval(55, -29, 11.5), LAMP, 0.35),
    disc(55, -29, 6, LAMP, 1.2),
    eye({ x: 23, y: -11 }, 4.6, palette.shallows),
  );
