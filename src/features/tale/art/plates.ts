import { izba } from '@/art/buildings/izba';
import { onionDome } from '@/art/buildings/onionDome';
import { tower } from '@/art/buildings/tower';
import {
  box,
  clipped,
  disc,
  type Drawing,
  each,
  haze,
  layers,
  line,
  nib,
  place,
  repeat,
  rosette,
  shape,
  type Svg,
  zigzag,
} from '@/art/kit';
import { band, skyBands } from '@/art/nature/bands';
import { birds } from '@/art/nature/birds';
import { cloud } from '@/art/nature/cloud';
import { crag } from '@/art/nature/crag';
import { crystalCluster } from '@/art/nature/crystal';
import { firRow } from '@/art/nature/fir';
import { flyAgaric } from '@/art/nature/flyAgaric';
import { sun } from '@/art/nature/sun';
import { tufts } from '@/art/nature/tufts';
import { type Colour, mix, palette } from '@/art/palette';
import { townsman, townswoman } from '@/art/people/townsfolk';
import { banner, barrel, treasure } from '@/art/realm/goods';
import { loaf } from '@/art/realm/resources';
import { seededRandom } from '@/core/random';
import { seatedCat } from './cat';
import { oak } from './oak';

const AREA = { x: 0, y: 0, width: 480, height: 270 };
const HORIZON = 160;
const NIGHT = [palette.darkFir, palette.abyss, palette.blue, palette.plum, palette.mauve];

const waves = (): Svg =>
  line(
    repeat(
      15,
      (index) =>
        `M${190 + ((index * 83) % 290)} ${HORIZON + 12 + (index % 5) * 9}q5 -5 10 0q5 -5 10 0`,
    ),
    { colour: palette.cream, opacity: 0.8 },
  );

const farKingdom = (): Svg =>
  layers(
    place({ x: 250, y: HORIZON + 2 }, crag({ width: 60, height: 56 })),
    firRow({ from: 400, to: 490, ground: HORIZON + 4, height: 36, colour: palette.fir }),
    band(
      { ...AREA, height: HORIZON },
      { y: HORIZON - 3, swell: 2, colour: palette.moss, stroke: 1 },
    ),
    place({ x: 345, y: HORIZON - 1, scale: 0.36 }, tower({ hasGate: true })),
    each([310, 382], (x) => place({ x, y: HORIZON, scale: 0.26 }, izba({}))),
    each([326, 365], (x) => place({ x, y: HORIZON, scale: 0.36 }, onionDome({ drum: 80 }))),
  );

interface Hour {
  readonly sky?: readonly Colour[];
  readonly heavens: () => Svg;
  /** What everything far off fades toward. */
  readonly air: Colour;
  readonly dusk: number;
}

/** The curved shore where the oak stands, with the whole kingdom across the water. */
const shore = ({ sky, heavens, air, dusk }: Hour, company: () => Svg): Drawing => ({
  bounds: AREA,
  draw: () =>
    clipped(
      box(0, 0, AREA.width, AREA.height),
      layers(
        skyBands(AREA, { colours: sky, top: 0, horizon: HORIZON }),
        heavens(),
        haze(farKingdom(), 0.2 + dusk, air),
        band(AREA, { y: HORIZON + 4, swell: 1, colour: mix(palette.water, air, dusk), stroke: 1 }),
        waves(),
        shape(
          '-10,166! 110,170 200,196 330,214 490,208! 490,280! -10,280!',
          mix(palette.sand, air, dusk),
          { stroke: nib.prop },
        ),
        shape(
          '-10,170! 100,175 190,203 325,222 490,217! 490,280! -10,280!',
          mix(palette.meadow, air, dusk),
          { stroke: nib.prop },
        ),
        tufts({ x: 8, y: 228, width: 464, height: 38 }, { count: 18 }),
        place({ x: 62, y: 232 }, oak(mix(palette.green, air, dusk / 2))),
        company(),
      ),
    ),
});

const DAY: Hour = {
  air: palette.sky,
  dusk: 0,
  heavens: () =>
    layers(
      place({ x: 420, y: 52, scale: 0.7 }, sun()),
      place({ x: 292, y: 70, scale: 0.55 }, cloud()),
      place({ x: 290, y: 30, scale: 0.8 }, birds()),
    ),
};

const EVENING: Hour = {
  sky: NIGHT,
  air: palette.blue,
  dusk: 0.35,
  heavens: () => {
    const random = seededRandom('stars');
    const star = (index: number): Svg =>
      rosette(236 + ((index * 67) % 238), random.between(8, 96), random.between(2.5, 5), {
        petals: 4,
        heart: palette.cream,
      });
    return (
      repeat(22, star) +
      shape('M424 22A28 28 0 1 0 446 66A23 23 0 1 1 424 22Z', palette.sky, { stroke: nib.prop })
    );
  },
};

const fish = (): Svg =>
  layers(
    shape(
      '-22,-8! -8,-16 10,-13 18,-8! 28,-16! 26,-8 28,0! 18,-6! 8,-1 -10,-1',
      palette.lightWater,
      { stroke: nib.prop },
    ),
    disc(-15, -9, 1.3, palette.ink),
    line('M-10 -14Q-6 -8 -10 -2'),
  );

const GUESTS = [
  townsman(),
  townswoman(),
  townsman(palette.cinnabar),
  townswoman(palette.blue),
  townsman(palette.green),
];

/** Each game has brought something to the table. */
const feastTable = (): Svg =>
  layers(
    place({ x: 108, y: 0 }, banner(palette.cinnabar)),
    each(GUESTS, (guest, index) =>
      place({ x: -80 + index * 40, y: -8, scale: 1.9, flip: index > 1 }, guest),
    ),
    shape(box(-100, -28, 200, 28), palette.cream, {
      inside:
        line(zigzag(-100, -5, 200, 4), { colour: palette.cinnabar, width: 1.6 }) +
        line('M-100 -13H100', { colour: palette.cinnabar }),
    }),
    place({ x: -60, y: -20, scale: 0.7 }, fish()),
    place({ x: -18, y: -22, scale: 0.5 }, loaf()),
    place({ x: 20, y: -20, scale: 0.6 }, crystalCluster(palette.lightWater)),
    place({ x: 60, y: -20, scale: 0.8 }, treasure()),
    place({ x: 122, y: 4, scale: 1.3 }, barrel()),
  );

export const plates = {
  shore: shore(DAY, () =>
    layers(
      place({ x: 150, y: 252 }, seatedCat()),
      place({ x: 240, y: 254 }, flyAgaric()),
      place({ x: 256, y: 260, scale: 0.7 }, flyAgaric()),
    ),
  ),
  feast: shore(DAY, () =>
    layers(
      place({ x: 128, y: 256, scale: 0.9 }, seatedCat('smiling')),
      place({ x: 320, y: 258 }, feastTable()),
    ),
  ),
  night: shore(EVENING, () =>
    layers(
      each(GUESTS.slice(0, 3), (guest, index) =>
        place({ x: 262 + index * 38, y: 252 + (index % 2) * 6, scale: 1.8, flip: true }, guest),
      ),
      place({ x: 150, y: 252 }, seatedCat('smiling')),
    ),
  ),
};
