import { greatChest } from '@/art/items/greatChest';
import { openedChests } from '@/art/items/openedChests';
import type { Sheet } from '@/art/kit';
import { recordOf } from '@/core/collections';
import { HERO_IDS } from '../content/ids';
import { campfire } from './vignettes/campfire';
import { crossroads } from './vignettes/crossroads';
import { defeat, fallen } from './vignettes/defeat';
import { enchanter } from './vignettes/enchanter';
import { forestEdge } from './vignettes/forestEdge';
import { vignette } from './vignettes/frame';
import { homecoming } from './vignettes/homecoming';
import { LIKENESSES } from './vignettes/likenesses';
import { merchant } from './vignettes/merchant';
import { treasure } from './vignettes/treasure';
import { victory } from './vignettes/victory';

/** The picture at the head of each page of a run. */
export const vignettes = {
  chest: treasure(greatChest),
  openedChest: treasure(openedChests.greatChest),
  merchant,
  enchanter,
  glade: vignette('day', () => ''),
  victory,
  forestEdge,
} satisfies Sheet;

/** The pictures that show the hero. */
export const heroVignettes = recordOf(HERO_IDS, (id) => {
  const hero = LIKENESSES[id];
  return {
    campfire: campfire(hero),
    crossroads: crossroads(hero),
    defeat: defeat(hero),
    fallen: fallen(hero),
    homecoming: homecoming(hero),
  } satisfies Sheet;
});
