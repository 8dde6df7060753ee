import { clipped, box, type Drawing, layers, place, type Sheet } from '@/art/kit';
import { recordOf } from '@/core/collections';
import { BOSS_OF } from '../content/bosses';
import { SPECIES_IN } from '../content/species';
import { WATER_IDS, type WaterId } from '../content/waters';
import { allFish } from './fishSheets';
import { scenerySheets } from './scenerySheets';
import { skySheet } from './skySheet';

const VIEW = { x: 210, y: -172, width: 560, height: 250 };

function postcard(water: WaterId): Drawing {
  const scenery = scenerySheets[water];
  const [commonest = BOSS_OF[water], next = commonest] = SPECIES_IN[water];
  return {
    bounds: VIEW,
    draw: () =>
      layers(
        skySheet[water === 'swamp' ? 'dusk' : 'day'].draw(),
        clipped(box(VIEW.x, VIEW.y, VIEW.width, -VIEW.y), scenery.shore.draw()),
        scenery.water.draw(),
        place({ x: 480, y: -22 }, scenery.drifter.draw()),
        place({ x: 690, scale: 1.2 }, scenery.floater.draw(), scenery.critter.draw()),
        place({ x: 330, y: 38, scale: 0.75 }, allFish[commonest].draw()),
        place({ x: 540, y: 40, scale: 0.7, flip: true }, allFish[next].draw()),
      ),
  };
}

export const waterPictures: Sheet<WaterId> = recordOf(WATER_IDS, postcard);
