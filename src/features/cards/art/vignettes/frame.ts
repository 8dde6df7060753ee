import {
  centred,
  disc,
  type Drawing,
  layers,
  mirrored,
  place,
  repeat,
  scaleInk,
  type Svg,
} from '@/art/kit';
import { band, skyBands } from '@/art/nature/bands';
import { fir, firRow } from '@/art/nature/fir';
import { tufts } from '@/art/nature/tufts';
import { palette } from '@/art/palette';
import { piece, stroke } from '../parts/pieces';

const WINDOW = 'M-140 -84H140q0 14 14 14V70q-14 0 -14 14H-140q0 -14 -14 -14V-70q14 0 14 -14Z';
const PICTURE = centred(320, 180);

/** Where the ground of a vignette meets its sky. */
const HORIZON = 30;

const MOODS = {
  day: {
    sky: [palette.zenith, palette.highSky, palette.sky, palette.lowSky],
    far: '#B9C19A',
    ground: palette.meadow,
    firs: palette.fir,
  },
  dusk: {
    sky: ['#948BA4', '#BFAAB4', '#E0C8BE', palette.horizon],
    far: '#A79CA2',
    ground: '#93A56E',
    firs: palette.darkFir,
  },
  night: {
    sky: ['#24405E', palette.abyss, palette.deepWater, palette.water],
    far: '#2F5560',
    ground: palette.green,
    firs: palette.darkFir,
  },
} as const;

const onTheGround = (part: () => Svg): Svg => place({ y: 68 }, scaleInk(part(), 0.75));

/**
 * A framed glade, 320 by 180, around a subject whose origin is the middle of the ground.
 * `distance` has the same origin, and runs behind the firs at the edges.
 */
export function vignette(
  mood: keyof typeof MOODS,
  subject: () => Svg,
  distance?: () => Svg,
): Drawing {
  const { sky, far, ground, firs } = MOODS[mood];
  const stars = (): Svg =>
    repeat(14, (index) =>
      disc(
        ((index * 97) % 300) - 150,
        -78 + ((index * 29) % 56),
        1 + (index % 2) * 0.6,
        palette.cream,
      ),
    );
  const glade = (): Svg =>
    layers(
      skyBands(PICTURE, { colours: sky, horizon: HORIZON }),
      mood === 'night' && stars(),
      firRow({ from: -160, to: 160, ground: HORIZON + 2, height: 52, colour: far }),
      band(PICTURE, {
        y: HORIZON,
        swell: 3,
        length: 50,
        colour: ground,
        stroke: 1.1,
        inside: tufts({ x: -150, y: 44, width: 300, height: 40 }, { count: 22 }),
      }),
      distance && onTheGround(distance),
      mirrored(place({ x: 146, y: 66 }, fir({ height: 140, colour: firs, stroke: 1.1 }))),
      onTheGround(subject),
    );
  return {
    bounds: PICTURE,
    draw: () =>
      layers(
        stroke(WINDOW, 10),
        stroke(WINDOW, 7, palette.gold),
        piece(WINDOW, palette.paper, glade()),
      ),
  };
}
