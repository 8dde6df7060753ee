import { createReducer } from '@/core/reducer';
import type { MineAction } from './actions';
import type { MineEvent } from './events';
import { moveCamera, moveOn, stay } from './play/arenas';
import { buyPack, claimAdPack, claimDailyPack, deliverPacks, earnCoins } from './play/coins';
import { dig } from './play/digging';
import { collect, collectAll } from './play/drops';
import { cancelPlan, followPlans, plan } from './play/plans';
import { advance, enter, sweepStrayDrops } from './play/seasons';
import { blast, drill, halveJob, hurry } from './play/shortcuts';
import type { MineRule, Table, Verdict } from './play/table';
import { buyWorker, upgradeWorker } from './play/workers';
import { jobsSinceLook } from './queries/progress';
import type { MineRefusal } from './refusals';
import type { MineState } from './state';

/** A rule that needs a running season. Whatever it frees or opens, the plans make use of at once. */
function inSeason<Action>(rule: (table: Table, action: Action) => Verdict): MineRule<Action> {
  return (state, action, turn) => {
    if (!state.season) return { code: 'noSeason' };
    const table = { ...turn, state, season: state.season };
    const refusal = rule(table, action);
    if (refusal) return refusal;
    if (state.season) followPlans(table);
  };
}

export const reduceMine = createReducer<MineState, MineAction, MineEvent, MineRefusal>({
  enter,
  look: (state, { seen = Infinity }, { now }) => {
    if (jobsSinceLook(state) <= seen) state.sinceLook = { at: now, dug: {}, found: {} };
  },
  lookAway: ({ sinceLook }, { at }, { now }) => {
    sinceLook.at = Math.max(sinceLook.at, Math.min(at, now));
  },
  dig: inSeason(dig),
  plan: inSeason(plan),
  cancelPlan: inSeason(cancelPlan),
  hurry: inSeason(hurry),
  useShovel: inSeason(halveJob),
  useDrill: inSeason(drill),
  useTnt: inSeason(blast),
  collect: inSeason(collect),
  collectAll: inSeason(collectAll),
  buyWorker: inSeason(buyWorker),
  upgradeWorker: inSeason(upgradeWorker),
  stay: inSeason(stay),
  moveOn: inSeason(moveOn),
  moveCamera: inSeason(moveCamera),
  claimDailyPack,
  claimAdPack,
  buyPack,
  deliverPacks,
  skipTutorial: (state) => void (state.tutorial = 'done'),
  dismissSummary: (state) => void (state.summary = null),
  earnCoins,
  sweepStrayDrops: inSeason(sweepStrayDrops),
  advance: inSeason(advance),
});
