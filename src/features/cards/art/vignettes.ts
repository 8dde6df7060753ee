import type { Sheet } from '@/art/kit';
import { campfire } from './vignettes/campfire';
import { crossroads } from './vignettes/crossroads';
import { defeat, fallen } from './vignettes/defeat';
import { enchanter } from './vignettes/enchanter';
import { forestEdge } from './vignettes/forestEdge';
import { vignette } from './vignettes/frame';
import { homecoming } from './vignettes/homecoming';
import { merchant } from './vignettes/merchant';
import { treasure } from './vignettes/treasure';
import { victory } from './vignettes/victory';

/** The picture at the head of each page of a run. */
export const vignettes = {
  campfire,
  chest: treasure,
  merchant,
  enchanter,
  crossroads,
  glade: vignette('day', () => ''),
  victory,
  defeat,
  fallen,
  homecoming,
  forestEdge,
} satisfies Sheet;
