import { MOST_ENEMIES } from '@/features/cards/content/balance';
import type { Sandbox } from '../sandbox';
import { busyRealm } from './busyRealm';
import { reachCrowd } from './cards';
import { seasoned } from './fishing';
import { enterMine, hireWorkers, planToLastRow, play } from './mine';

/** Every game at its fullest at one moment: armies out, a whole crew digging, a crowded fight. */
export function busyKingdom(sandbox: Sandbox): void {
  seasoned(sandbox);
  reachCrowd(sandbox, MOST_ENEMIES);
  busyRealm(sandbox);
  enterMine(sandbox);
  hireWorkers(sandbox, 3);
  planToLastRow(sandbox);
  play(sandbox, { type: 'look' });
}
