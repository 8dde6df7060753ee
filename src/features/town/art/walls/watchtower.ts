import { tentRoof } from '@/art/buildings/tentRoof';
import { tower, TOWER_HEIGHT } from '@/art/buildings/tower';
import { box, type Drawing, layers, place, standing, type Svg } from '@/art/kit';
import { type Colour, palette } from '@/art/palette';
import { loophole, masonry, rowOf } from '@/art/realm/hall';
import { solid } from '@/art/realm/parts';
import { TOP_LEVEL } from '../../content/buildings';
import { sized } from '../sized';
import { WALL_LEVELS } from './rampart';

const SCALE = 0.68;

export const WATCHTOWER_SPIRE = { x: 0, y: -TOWER_HEIGHT * SCALE + 1 };

const stoneTower = (roof: Colour): Svg =>
  layers(
    masonry(56, 74),
    place({ y: -44, scale: 1.7 }, loophole()),
    place(
      { y: -72 },
      masonry(66, 25),
      place(
        { y: -4 },
        rowOf(3, 54, () => place({ scale: 1.2 }, loophole())),
      ),
      solid(box(-35, -2, 70, 6), palette.cinnabar),
    ),
    place({ y: -97 }, tentRoof({ width: 66, height: TOWER_HEIGHT - 96, colour: roof })),
  );

export const watchtower = (level: number): Drawing =>
  sized(SCALE, standing(84, TOWER_HEIGHT + 2), () => {
    if (level >= WALL_LEVELS.stone)
      return stoneTower(level >= TOP_LEVEL ? palette.gold : palette.cinnabar);
    return tower() + (level >= WALL_LEVELS.logs ? masonry(62, 24) : '');
  });
