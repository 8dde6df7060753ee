import {
  box,
  clipped,
  disc,
  type Drawing,
  each,
  fill,
  layers,
  limb,
  nib,
  oval,
  place,
  repeat,
  shape,
  type Svg,
} from '@/art/kit';
import { birds } from '@/art/nature/birds';
import { cloud } from '@/art/nature/cloud';
import { sun } from '@/art/nature/sun';
import { palette } from '@/art/palette';
import { hut } from './hut';
import { earth } from './looks/earth';
import { farForest, sky, skyline } from './looks/ends';
import { foothill } from './looks/foothill';
import type { Look } from './looks/look';
import { GROUND, TILES } from './measures';
import { CREW, type Miner } from './miners/crew';
import { arm, head, JOINTS, legs, torso } from './miners/parts';
import { cart } from './obstacles/relics';
import { winch } from './winch';

const SKYLINE_TILES = 6;
const WIDTH = SKYLINE_TILES * TILES.skyline.width;
const EARTH_ROWS = 4;

/** The drawing's height above the earth. */
export const CAMP_SKY = 260;

const evening: Look = {
  ...foothill,
  skyline: () => farForest(palette.mauve, palette.plum),
};

/** One tile's sky, stretched: repeated, its bands would show their seams. */
const sunset = (): Svg =>
  place(
    { x: -WIDTH / 2, scale: SKYLINE_TILES, stretch: 1 / SKYLINE_TILES },
    sky([palette.plum, palette.mauve, '#C9908A', palette.lowSun, palette.horizon]),
  );

const resting = (miner: Miner, wave: number): Svg =>
  layers(
    legs(miner).draw(),
    place(
      { ...JOINTS.hips, turn: -4 },
      torso(miner).draw(),
      place({ ...JOINTS.shoulder, turn: wave }, arm(miner).draw()),
      place(JOINTS.neck, head(miner).draw()),
    ),
  );

const FLAME = '0,-4 -19,-14 -17,-36! -10,-28 -4,-46 3,-62! 9,-42 13,-30 19,-40! 20,-16';

const campfire = (): Svg =>
  layers(
    fill(oval(0, 0, 70, 11), palette.gold, 0.55),
    shape(FLAME, palette.cinnabar, { stroke: nib.prop }),
    place({ y: -2, scale: 0.6 }, shape(FLAME, palette.gold, { stroke: nib.none })),
    shape(limb('-26,1 0,-4 24,-9', [4.5, 4.5]), palette.darkWood, { stroke: nib.prop }),
    shape(limb('26,1 0,-4 -24,-9', [4.5, 4.5]), palette.wood, { stroke: nib.prop }),
    repeat(3, (spark) => disc(spark * 13 - 14, -62 - ((spark * 19) % 27), 2, palette.gold)),
  );

/** A tile is drawn past its bounds, so each copy is cut to them. */
function along(step: number, { bounds: { x, y, width, height }, draw }: Drawing): Svg {
  const art = clipped(box(x, y, width, height), draw());
  return repeat(WIDTH / step, (index) => place({ x: index * step - WIDTH / 2 }, art));
}

function soil(): Svg {
  const row = along(TILES.earth.width, earth(evening));
  return repeat(EARTH_ROWS, (index) => place({ y: index * TILES.earth.height }, row));
}

const finds = (): Svg =>
  repeat(12, (index) =>
    place(
      {
        x: (index % 2 === 0 ? -1 : 1) * (300 + ((index * 137) % 330)),
        y: 80 + index * 52,
        turn: ((index * 23) % 50) - 25,
        scale: 0.8,
      },
      evening.finds[index % evening.finds.length]?.(),
    ),
  );

/** The crew round a fire at sunset, over the earth. It is wide and deep enough for any window. */
export const eveningCamp: Drawing = {
  bounds: {
    x: -WIDTH / 2,
    y: -CAMP_SKY,
    width: WIDTH,
    height: CAMP_SKY + EARTH_ROWS * TILES.earth.height,
  },
  draw: () =>
    layers(
      soil(),
      finds(),
      sunset(),
      along(TILES.skyline.width, skyline(evening)),
      place({ x: 40, y: -186, scale: 0.9 }, sun()),
      place({ x: -90, y: -205 }, birds()),
      each([-620, -270, 250, 700], (x) => place({ x, y: -196, scale: 0.7 }, cloud())),
      place(
        { y: GROUND.above },
        each([-1040, -860, -700, -570, 700, 880, 1060], (x) =>
          place({ x, scale: 0.9, flip: x % 20 === 0 }, evening.grove()),
        ),
        place({ x: 470, y: -4, scale: 0.9 }, evening.summit.draw()),
        place({ x: -330, y: 4, scale: 1.25 }, hut(evening.trim).draw()),
        place({ x: 176, y: -24 }, cart.draw()),
      ),
      place({ x: 270 }, winch(evening).draw()),
      place(
        { y: -16 },
        campfire(),
        place({ x: -146, scale: 1.5 }, resting(CREW[1], -120)),
        place({ x: -84, y: 3, scale: 1.5 }, resting(CREW[0], 40)),
        place({ x: 88, y: 3, scale: 1.5, flip: true }, resting(CREW[2], 40)),
      ),
    ),
};
