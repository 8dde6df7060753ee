import { centred, place, type Sheet } from '@/art/kit';
import { birds } from '@/art/nature/birds';
import { cloud } from '@/art/nature/cloud';
import { sun } from '@/art/nature/sun';
import { boats } from './tackle/boats';
import { bobbers } from './tackle/bobbers';
import { effects } from './tackle/effects';
import { arm, fisherman } from './tackle/fisherman';
import { lantern, moon } from './tackle/lights';
import { lures } from './tackle/lures';

/** What looks the same on every water. */
export const tackleSheet = {
  ...boats,
  ...bobbers,
  ...lures,
  ...effects,
  fisherman,
  arm,
  lantern,
  moon,
  sun: { bounds: centred(88), draw: () => place({ scale: 0.75 }, sun()) },
  cloud: { bounds: centred(164, 44), draw: () => place({ y: 14, scale: 0.75 }, cloud()) },
  rainCloud: {
    bounds: centred(216, 56),
    draw: () => place({ y: 18 }, cloud({ colour: '#A9B0B8', underside: '#66707E' })),
  },
  birds: { bounds: centred(110, 56), draw: () => birds() },
} satisfies Sheet;
