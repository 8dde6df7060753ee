import { izba } from '@/art/buildings/izba';
import {
  centred,
  disc,
  each,
  fill,
  haze,
  layers,
  mirrored,
  oval,
  place,
  scaleInk,
  shape,
  standing,
  type Svg,
} from '@/art/kit';
import { crystalCluster } from '@/art/nature/crystal';
import { fern } from '@/art/nature/fern';
import { firRow } from '@/art/nature/fir';
import { flyAgaric } from '@/art/nature/flyAgaric';
import { reeds } from '@/art/nature/reeds';
import { rock } from '@/art/nature/rock';
import { palette } from '@/art/palette';
import { GLOWS } from '../colours';
import { leg } from '../fish/parts';
import { frogBody, frogPrincess } from './critters';
import { snag } from './finds';
import { lampWeed, lilyPad, waterLily } from './plants';
import { skullFence } from './sights';
import { at, bed, beyond, depths, farWater, layer, type Scenery, tile } from './strips';
import { idols, sunken } from './wonders';

const GROUND = '#66583F';
const SURFACE = '#789C74';
const LILY = '#F4C2CF';

const henHut = (): Svg =>
  layers(
    mirrored(leg('9,-26 15,-14! 9,0', palette.gold, 3.4), leg('2,1 9,-1 19,1', palette.gold, 1.6)),
    scaleInk(
      place(
        { y: -24, scale: 0.42, turn: -4 },
        izba({ roof: palette.moss, wall: palette.darkWood, shutters: palette.plum }),
      ),
      0.7,
    ),
  );

const wisp = (x: number, y: number): Svg =>
  fill(oval(x, y, 7), GLOWS.glowfin, 0.3) + disc(x, y, 2.4, '#F4FFC8');

const land = (): Svg =>
  layers(
    firRow({ from: 20, to: 780, ground: -66, height: 92, colour: '#9A95A6', seed: 7, gap: 0.24 }),
    firRow({ from: 12, to: 788, ground: -60, height: 56, colour: '#66777A', seed: 2 }),
    layer({ y: -66, swell: 4, crests: 7, colour: '#5E7444', stroke: 1 }),
  );

const shore = (): Svg =>
  layers(
    land(),
    haze(at(318, -62, 1, henHut()), 0.08),
    each([34, 420, 560, 730], (x, index) =>
      place(
        { x, y: -56, scale: 1.15 - (index % 2) * 0.25, flip: index % 2 === 1 },
        snag('#4E3F3C'),
      ),
    ),
    each([250, 378, 486, 500, 660], (x, index) => at(x, -56, 0.7 - (index % 2) * 0.2, flyAgaric())),
    each([610, 220], (x) => at(x, -55, 0.4, fern())),
    farWater('#93AE7E', SURFACE, 'h10'),
    each([230, 296, 372, 450, 540, 626, 720], (x, index) =>
      at(
        x,
        -38 + (index % 3) * 11,
        0.55 + (index % 3) * 0.1,
        lilyPad() + (index % 2 ? waterLily(LILY) : ''),
      ),
    ),
    each(
      [
        { x: 230, y: -38 },
        { x: 540, y: -27 },
      ],
      ({ x, y }) => at(x, y, 0.5, frogBody()),
    ),
    each([470, 680], (x) => at(x, -40, 0.45, reeds(x))),
    each([240, 380, 520, 640, 770], (x, index) => wisp(x, -92 - (index % 3) * 14)),
  );

const shoreBeyond = (): Svg =>
  layers(
    land(),
    haze(at(88, -58, 1, skullFence()), 0.08),
    at(300, -56, 0.8, snag('#4E3F3C')),
    each([210, 400], (x) => at(x, -55, 0.4, fern())),
    farWater('#93AE7E', SURFACE, 'h10'),
    each([40, 260, 390], (x) => at(x, -28, 0.65, lilyPad())),
    wisp(340, -110),
  );

export const swamp: Scenery = {
  shore: tile(-190, 0, shore),
  shoreBeyond: beyond(tile(-190, 0, shoreBeyond)),
  water: depths([SURFACE, '#628C6E', '#517A6A', '#466664', '#43525F']),
  bed: bed(GROUND, () =>
    layers(
      each([120, 560], (x, index) =>
        place({ x, y: -22, turn: index ? -40 : 48, scale: 0.95 }, snag('#54423A')),
      ),
      each([50, 300, 430, 700], (x) => at(x, -16, 0.9, rock('#6C7A60'))),
      each([GLOWS.violetlure, GLOWS.spiritfin, GLOWS.glowfin, GLOWS.violetlure], (colour, index) =>
        at(86 + index * 178, -12, 1.1, crystalCluster(colour)),
      ),
      each([200, 350, 660], (x) => wisp(x, -56)),
    ),
  ),
  bedBeyond: beyond(
    bed(GROUND, () =>
      layers(at(70, -12, 0.6, rock('#6C7A60')), at(330, -12, 0.8, crystalCluster(GLOWS.spiritfin))),
    ),
  ),
  wonder: sunken(idols, '#466664'),
  weed: lampWeed('#3C5E44', GLOWS.glowfin),
  floater: {
    bounds: centred(112, 44),
    draw: () =>
      layers(
        at(32, 1, 0.75, lilyPad(palette.moss)),
        at(0, 0, 1.15, lilyPad()),
        at(36, 0, 1, waterLily(LILY)),
      ),
  },
  critter: frogPrincess,
  drifter: {
    bounds: standing(96, 50, 8),
    draw: () =>
      layers(
        at(-10, -6, 0.9, flyAgaric()),
        at(12, -6, 0.6, flyAgaric()),
        shape('-40,2! -26,-8 0,-11 26,-7 40,2! 0,5', palette.moss, { stroke: 1.2 }),
        each([-24, -17, 4, 24], (x) => disc(x, -3, 2.2, palette.cinnabar, 0.7)),
      ),
  },
};
