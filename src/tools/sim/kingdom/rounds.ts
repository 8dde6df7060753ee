import { MINUTE, SECOND } from '@/core/time/units';
import { HERO_IDS } from '@/features/cards/content/ids';
import { sensibleBot } from '@/features/cards/rules/bot/bots';
import { cardsFor, COPY_ITEMS } from '@/features/cards/rules/copyItems';
import type { RunAction } from '@/features/cards/rules/run/actions';
import type { Run } from '@/features/cards/rules/run/state';
import type { Sandbox } from '@/game/sandbox';
import { play, runOf } from '@/game/scenarios/cards';
import { fishOnce, nextPurchase } from '../fishing/career';
import { planBeforeLeaving, playFor } from '../mine/bot';
import { visit } from '../realm/playRealm';
import { buildWithBlueprints, claimRewards, spendEnergy, spendInMine, unpack } from './knapsack';

// One visit to the kingdom: each game's own bot takes its turn.

const TIME_IN_MINE = 4 * MINUTE;
const CASTS = 3;
const TIME_PER_CARD = 3 * SECOND;
const MOST_BOSS_DEFEATS = 2;

function dig(sandbox: Sandbox): void {
  const { mine } = sandbox.game;
  mine.dispatch({ type: 'dismissSummary' });
  mine.dispatch({ type: 'enter' });
  mine.dispatch({ type: 'look' });
  playFor(sandbox, TIME_IN_MINE, () => false);
  spendInMine(sandbox.game);
  planBeforeLeaving(sandbox);
}

function fish(sandbox: Sandbox): void {
  const { fishing } = sandbox.game;
  fishing.dispatch({ type: 'checkIn' });
  for (let cast = 0; cast < CASTS; cast++) fishOnce(sandbox);
  const purchase = nextPurchase(fishing.read());
  if (purchase) fishing.dispatch(purchase);
}

function rule(sandbox: Sandbox): void {
  const { world, tale } = sandbox.game;
  const hardestCamp = world.map.camps.find(({ level }) => level === 3)?.id;
  buildWithBlueprints(sandbox.game);
  visit(sandbox, (tale.read().deeds.campLevel ?? 0) < 3 ? hardestCamp : undefined);
  spendEnergy(sandbox.game);
}

function moveInForest(run: Run): RunAction {
  if (run.stage.kind === 'crossroads') return { type: 'goHome' };
  return run.bossDefeats >= MOST_BOSS_DEFEATS ? { type: 'abandon' } : sensibleBot(run);
}

/** Through the first land and home, with the heroes, and the kinds of copy, in turn. */
export function walkInForest(sandbox: Sandbox, runsSoFar: number): void {
  const { inventory } = sandbox.game;
  const hero = HERO_IDS[runsSoFar % HERO_IDS.length] ?? 'ilya';
  const copies = runsSoFar % 2 === 0 ? COPY_ITEMS : COPY_ITEMS.toReversed();
  const copy = copies.find((item) => inventory.count(item) > 0);
  play(sandbox, { type: 'startRun', hero, extraCard: copy && cardsFor(copy, hero)[0] });
  while (runOf(sandbox).stage.kind !== 'over') {
    sandbox.wait(TIME_PER_CARD);
    play(sandbox, moveInForest(runOf(sandbox)));
  }
  play(sandbox, { type: 'closeRun' });
}

export function makeRounds(sandbox: Sandbox): void {
  for (const turn of [dig, fish, rule]) {
    turn(sandbox);
    claimRewards(sandbox.game);
    unpack(sandbox.game);
  }
}
