import {
  box,
  disc,
  type Drawing,
  fill,
  layers,
  line,
  place,
  repeat,
  rosette,
  scaleInk,
  shape,
  type Svg,
} from '../kit';
import { palette } from '../palette';

/** The width of the red band, and the length of one repeat of the vine along it. */
const BAND = 18;
const REPEAT = 48;
/** The band together with the paper margin and the ink line inside it. */
export const FRAME_DEPTH = 24;

/** Rosettes this small clog under the usual ink. */
const FINE = 0.35;

const stem = (): Svg =>
  line('M-12 5.5Q-6 5.5 0 0Q12 -11 24 0T48 0Q54 -5.5 60 -5.5', {
    width: 1.5,
    colour: palette.gold,
  });

const sprig = (): Svg =>
  layers(
    scaleInk(rosette(12, 2, 5.8, { petal: palette.cream, heart: palette.gold, petals: 6 }), FINE),
    shape('30,0! 35,-6 43,-5! 38,0', palette.meadow, { stroke: 0.5 }),
    disc(23, 5, 1.4, palette.gold),
    disc(46, -5, 1.4, palette.gold),
  );

const band = (): Svg =>
  layers(
    fill(box(0, 0, REPEAT, BAND), palette.ink),
    fill(box(0, 1, REPEAT, BAND - 2.4), palette.darkRed),
    place({ y: BAND / 2 }, stem(), sprig()),
  );

const cornerTile = (): Svg =>
  layers(
    fill(box(0, 0, BAND, BAND), palette.ink),
    fill(box(1, 1, BAND - 2.4, BAND - 2.4), palette.gold),
    scaleInk(
      rosette(BAND / 2, BAND / 2, 7.4, {
        petals: 6,
        petal: palette.cinnabar,
        heart: palette.cream,
      }),
      FINE,
    ),
  );

/** One repeat of the vine, to be tiled sideways. */
export const vineTile: Drawing = {
  bounds: { x: 0, y: 0, width: REPEAT, height: BAND },
  draw: band,
};

const SIDE = REPEAT + 2 * FRAME_DEPTH;
const INNER_LINE = 1.8;

const square = (inset: number): string => box(inset, inset, SIDE - 2 * inset, SIDE - 2 * inset);

const aroundThePage = (part: Svg): Svg =>
  repeat(4, (quarter) =>
    place(
      { x: SIDE / 2, y: SIDE / 2, turn: quarter * 90 },
      place({ x: -SIDE / 2, y: -SIDE / 2 }, part),
    ),
  );

/** The page's border as nine slices, cut `FRAME_DEPTH` from each edge. */
export const vineFrame: Drawing = {
  bounds: { x: 0, y: 0, width: SIDE, height: SIDE },
  draw: () =>
    layers(
      fill(square(0), palette.ink),
      fill(square(1), palette.darkRed),
      aroundThePage(place({ x: FRAME_DEPTH, y: BAND / 2 }, stem(), sprig())),
      fill(square(BAND - 1.4), palette.ink),
      fill(square(BAND), palette.paper),
      fill(square(FRAME_DEPTH - INNER_LINE), palette.ink),
      aroundThePage(cornerTile()),
    ),
};
