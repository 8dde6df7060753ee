import type { Sheet } from '@/art/kit';
import type { EventId } from '../content/events';
import { appleTree } from './events/appleTree';
import { axePorridge } from './events/axePorridge';
import { barrow } from './events/barrow';
import { bathhouse } from './events/bathhouse';
import { buffoons } from './events/buffoons';
import { devilsDice } from './events/devilsDice';
import { forge } from './events/forge';
import { goldenCage } from './events/goldenCage';
import { hoofprint } from './events/hoofprint';
import { kolobok } from './events/kolobok';
import { kupalaNight } from './events/kupalaNight';
import { milkRiver } from './events/milkRiver';
import { pike } from './events/pike';
import { pilgrims } from './events/pilgrims';
import { stove } from './events/stove';
import { teremok } from './events/teremok';
import { turnip } from './events/turnip';
import { waystone } from './events/waystone';

export const eventPictures: Sheet<EventId> = {
  stove,
  appleTree,
  milkRiver,
  forge,
  pike,
  turnip,
  kolobok,
  teremok,
  axePorridge,
  pilgrims,
  buffoons,
  waystone,
  hoofprint,
  kupalaNight,
  devilsDice,
  bathhouse,
  barrow,
  goldenCage,
};
