import { box, layers, line, nib, place, rosette, scales, shape, type Svg, zigzag } from '../kit';
import { type Colour, darken, palette } from '../palette';
import { door } from './door';
import { gable } from './gable';
import { logWall } from './logWall';
import { shutteredWindow } from './window';

/** Where the smoke comes out. */
export const IZBA_CHIMNEY = { x: 32, y: -108 };

interface Izba {
  readonly roof?: Colour;
  readonly wall?: Colour;
  readonly shutters?: Colour;
}

const ridgeHorse = (): Svg =>
  shape('3,0! 4,-14 -2,-22 -4,-26! -6,-20 -14,-13! -11,-10! -5,-13 -4,0!', palette.lightWood, {
    stroke: 1.1,
  });

const front = (wall: Colour, shutters: Colour): Svg =>
  layers(
    logWall({ width: 80, height: 48, colour: wall }),
    shape(box(-42, -52, 84, 7), palette.cream, { stroke: 1 }),
    line(zigzag(-40, -46.5, 80, 4), { colour: palette.cinnabar }),
    place({ y: -94 }, ridgeHorse()),
    place({ y: -52 }, gable({ width: 84, height: 40 })),
    rosette(0, -67, 9, { petal: palette.cream }),
    place({ x: -17, y: -22, scale: 0.95 }, shutteredWindow(shutters)),
    place({ x: 17, y: -22, scale: 0.95 }, shutteredWindow(shutters)),
  );

/** A log house, 164 wide and 120 high. */
export function izba({
  roof = palette.cinnabar,
  wall = palette.wood,
  shutters = palette.blue,
}: Izba = {}): Svg {
  return layers(
    place({ x: 41 }, logWall({ width: 58, height: 48, colour: darken(wall, 0.2) })),
    place({ x: 42 }, door({ width: 18, height: 32 })),
    shape(box(IZBA_CHIMNEY.x - 6, IZBA_CHIMNEY.y, 12, 24), palette.cream, { stroke: nib.prop }),
    shape('M-26 -95H46L82 -44H20Z', roof, {
      inside: scales({ x: -26, y: -95, width: 110, height: 52 }, 5),
      stroke: nib.building,
    }),
    place({ x: -26 }, front(wall, shutters)),
  );
}
