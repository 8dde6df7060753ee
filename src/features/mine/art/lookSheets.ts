import type { Sheet } from '@/art/kit';
import type { LookId } from '../content/looks';
import { copperHill } from './looks/copperHill';
import { foothill } from './looks/foothill';
import { frostCave } from './looks/frostCave';
import { lookSheet, type LookSprite } from './looks/lookSheet';
import { malachiteHall } from './looks/malachiteHall';
import { serpentLair } from './looks/serpentLair';
import { skyPeak } from './looks/skyPeak';

export const lookSheets: Readonly<Record<LookId, Sheet<LookSprite>>> = {
  foothill: lookSheet(foothill),
  copperHill: lookSheet(copperHill),
  malachiteHall: lookSheet(malachiteHall),
  frostCave: lookSheet(frostCave),
  serpentLair: lookSheet(serpentLair),
  skyPeak: lookSheet(skyPeak),
};
