import { boneGuard } from './barrens/boneGuard';
import { frost } from './barrens/frost';
import { gorynych } from './barrens/gorynych';
import { koschei } from './barrens/koschei';
import { likho } from './barrens/likho';
import { raven } from './barrens/raven';
import { upyr } from './barrens/upyr';
import { viy } from './barrens/viy';
import { alyosha } from './heroes/alyosha';
import { ilya } from './heroes/ilya';
import { vasilisa } from './heroes/vasilisa';
import { babaYaga } from './mire/babaYaga';
import { catBayun } from './mire/catBayun';
import { imp } from './mire/imp';
import { kikimora } from './mire/kikimora';
import { rusalka } from './mire/rusalka';
import { swanGoose } from './mire/swanGoose';
import { vodyanoy } from './mire/vodyanoy';
import { wisp } from './mire/wisp';
import { auka } from './thicket/auka';
import { bear } from './thicket/bear';
import { leshy } from './thicket/leshy';
import { nightingale } from './thicket/nightingale';
import { robber } from './thicket/robber';
import { stump } from './thicket/stump';
import { toadstool } from './thicket/toadstool';
import { wolf } from './thicket/wolf';

/** Figures that appear together, and so are baked together. */
export const TROUPES = {
  heroes: { alyosha, ilya, vasilisa },
  thicket: { auka, bear, leshy, nightingale, robber, stump, toadstool, wolf },
  mire: { babaYaga, catBayun, imp, kikimora, rusalka, swanGoose, vodyanoy, wisp },
  barrens: { boneGuard, frost, gorynych, koschei, likho, raven, upyr, viy },
};

export type TroupeId = keyof typeof TROUPES;
