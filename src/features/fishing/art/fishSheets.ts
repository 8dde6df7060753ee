import type { Sheet } from '@/art/kit';
import type { BossId } from '../content/bosses';
import type { SpeciesId } from '../content/species';
import type { WaterId } from '../content/waters';
import { blueWhale } from './bosses/blueWhale';
import { giantCrayfish } from './bosses/giantCrayfish';
import { oldSwordfish } from './bosses/oldSwordfish';
import { swampSpirit } from './bosses/swampSpirit';
import { tsarSturgeon } from './bosses/tsarSturgeon';
import { figure } from './fish/figure';
import { lakeFish } from './fish/lakes';
import { oceanFish } from './fish/ocean';
import { riverFish } from './fish/river';
import { seaFish } from './fish/sea';
import { swampFish } from './fish/swamp';

const bosses: Sheet<BossId> = {
  tsarSturgeon: figure(80, tsarSturgeon, 2),
  giantCrayfish: figure(94, giantCrayfish),
  swampSpirit: figure(104, swampSpirit),
  oldSwordfish: figure(92, oldSwordfish, 7),
  blueWhale: figure(98, blueWhale, 10),
};

/** Every creature in its plain colours, centred, with its head to the right. */
export const allFish: Sheet<SpeciesId | BossId> = {
  ...riverFish,
  ...lakeFish,
  ...swampFish,
  ...seaFish,
  ...oceanFish,
  ...bosses,
};

export const fishSheets: Readonly<Record<WaterId, Sheet>> = {
  river: { ...riverFish, tsarSturgeon: bosses.tsarSturgeon },
  lakes: { ...lakeFish, giantCrayfish: bosses.giantCrayfish },
  swamp: { ...swampFish, swampSpirit: bosses.swampSpirit },
  sea: { ...seaFish, oldSwordfish: bosses.oldSwordfish },
  ocean: { ...oceanFish, blueWhale: bosses.blueWhale },
};
