import { SPOILS } from '../../content/balance';
import type { Ending, Run } from './state';

/** Town gold for the run so far, if it ended in this way. */
export function spoilsOf({ tally, setup }: Pick<Run, 'tally' | 'setup'>, ending: Ending): number {
  const earned =
    tally.fights * SPOILS.fight + tally.elites * SPOILS.elite + tally.bosses * SPOILS.boss;
  const bonus = 1 + setup.difficulty * SPOILS.bonusPerDifficulty;
  const afterDefeats = setup.mode === 'tale' ? SPOILS.keptPerDefeat ** tally.defeats : 1;
  const carried = ending === 'won' || ending === 'home' ? 1 : SPOILS.keptIfLost;
  return Math.round(earned * bonus * afterDefeats * carried);
}
