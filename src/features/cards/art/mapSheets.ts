import {
  box,
  centred,
  disc,
  type Drawing,
  each,
  fill,
  haze,
  layers,
  oval,
  place,
  polygon,
  repeat,
  scaleInk,
  shape,
  type Sheet,
  standing,
  type Svg,
} from '@/art/kit';
import { tufts } from '@/art/nature/tufts';
import { type Colour, palette } from '@/art/palette';
import { range, recordOf } from '@/core/collections';
import type { Point } from '@/core/geometry';
import { seededRandom } from '@/core/random';
import { detail, piece } from './parts/pieces';
import {
  type EnemyId,
  HERO_IDS,
  type HeroId,
  LAND_IDS,
  type LandId,
  type RoomType,
} from '../content/ids';
import { type FighterId, figureOf } from './figures';
import { waystone } from './lands/props';
import { sceneries } from './lands/sceneries';
import type { Scenery } from './lands/scenery';
import { roomEmblems } from './roomEmblems';

/** The page repeats every `period` downward. It is drawn a little longer, so that no seam shows. */
export const PAGE = { reach: 640, period: 460, overlap: 8 };

export const LANDMARKS = ['landmark0', 'landmark1', 'landmark2', 'landmark3'] as const;

export type MapPicture =
  | RoomType
  | HeroId
  | (typeof LANDMARKS)[number]
  | 'page'
  | 'lair'
  | 'halo'
  | 'seal'
  | 'plinth'
  | 'waystone';

const BOSSES: Readonly<Record<LandId, EnemyId>> = {
  thicket: 'leshy',
  mire: 'babaYaga',
  barrens: 'koschei',
};
const CLEARING_REACH = 226;
const WILD_ROWS = 8;
const WILD_COLUMNS = 6;

function clearing(colour: Colour): Svg {
  const edge = (side: number): Point[] =>
    range(29).map((step) => ({
      x: side * (CLEARING_REACH + 5 * Math.sin((step * Math.PI) / 5 + side)),
      y: ((step - 4) * PAGE.period) / 20,
    }));
  return shape(polygon([...edge(1), ...edge(-1).toReversed()]), colour, { stroke: 1.2 });
}

function page({ wilds, clearing: colour, growth }: Scenery): Svg {
  const random = seededRandom('wilds');
  const plants = range(WILD_ROWS * WILD_COLUMNS * 2).map((index) => {
    const [row, column] = [
      Math.floor(index / 2 / WILD_COLUMNS),
      Math.floor(index / 2) % WILD_COLUMNS,
    ];
    const reach = CLEARING_REACH + 16 + (column + (row % 2) / 2) * 64 + random.between(0, 24);
    return {
      x: index % 2 ? reach : -reach,
      y: ((row + random.share() * 0.7) * PAGE.period) / WILD_ROWS,
      seed: random.integer(0, 99),
    };
  });
  const repeated = [-1, 0, 1]
    .flatMap((shift) => plants.map((plant) => ({ ...plant, y: plant.y + shift * PAGE.period })))
    .filter(({ y }) => y > -20 && y < PAGE.period + 140);
  return layers(
    fill(box(-PAGE.reach, 0, PAGE.reach * 2, PAGE.period + PAGE.overlap), wilds),
    clearing(colour),
    tufts({ x: -226, y: 24, width: 452, height: PAGE.period - 30 }, { count: 26, colour: wilds }),
    each(
      repeated.toSorted((one, other) => one.y - other.y),
      ({ x, y, seed }) => place({ x, y }, growth(seed)),
    ),
  );
}

/** Heavier ink keeps a small figure legible. */
function miniature(id: FighterId, scale: number): Drawing {
  const { bounds, draw } = figureOf(id);
  return {
    bounds: {
      x: bounds.x * scale - 1,
      y: bounds.y * scale - 1,
      width: bounds.width * scale + 2,
      height: bounds.height * scale + 2,
    },
    draw: () => place({ scale }, scaleInk(draw(), scale + 0.2)),
  };
}

const lair = (land: LandId): Svg =>
  layers(
    place(
      { y: -44 },
      repeat(24, (index) =>
        place(
          { turn: index * 15 },
          detail('-13,-100! 0,-122! 13,-100!', index % 2 ? palette.gold : palette.cinnabar),
        ),
      ),
      disc(0, 0, 104, palette.darkRed, 1.8),
      repeat(24, (index) => place({ turn: index * 15 }, disc(0, -98, 2.6, palette.gold))),
      piece(
        oval(0, 0, 92),
        palette.sky,
        disc(0, -10, 62, palette.lowSky),
        fill(oval(0, 104, 120, 46), sceneries[land].wilds),
      ),
    ),
    place({ y: 30 }, miniature(BOSSES[land], 0.5).draw()),
  );

export const mapSheets = recordOf(LAND_IDS, (land): Sheet<MapPicture> => ({
  ...roomEmblems,
  ...recordOf(HERO_IDS, (hero) => miniature(hero, 0.27)),
  ...recordOf(LANDMARKS, (name): Drawing => ({
    bounds: standing(68, 70, 6),
    draw: () =>
      haze(
        sceneries[land].landmarks[LANDMARKS.indexOf(name)]?.() ?? '',
        0.25,
        sceneries[land].clearing,
      ),
  })),
  page: {
    bounds: { x: -PAGE.reach, y: 0, width: PAGE.reach * 2, height: PAGE.period + PAGE.overlap },
    draw: () => page(sceneries[land]),
  },
  lair: { bounds: { x: -126, y: -170, width: 252, height: 252 }, draw: () => lair(land) },
  halo: {
    bounds: centred(82),
    draw: () =>
      repeat(16, (index) =>
        place(
          { turn: index * 22.5 },
          detail('-7,-27! 0,-38! 7,-27!', index % 2 ? palette.cream : palette.gold),
        ),
      ),
  },
  plinth: {
    bounds: centred(58),
    draw: () => disc(0, 0, 27, palette.gold, 1.8) + disc(0, 0, 23.5, palette.cream, 1),
  },
  seal: { bounds: centred(70), draw: () => disc(0, 0, 32, palette.cinnabar, 1.6) },
  waystone: { bounds: standing(64, 62), draw: () => place({ scale: 0.7 }, waystone()) },
}));
