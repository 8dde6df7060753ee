import { createReducer } from '@/core/reducer';
import { LARGEST_DECK } from '../../content/balance';
import { hp, relic } from '../../content/boons';
import { ROWS } from '../map/layout';
import { NOT_NOW, type RoadAction, type RoadEvent, type RoadRefusal } from './actions';
import { workOnCard } from './cardWork';
import { choose, leaveEvent } from './events';
import { endRun, hasBeatenAll, leaveFight } from './fights';
import { addCard, grant, tellGains } from './gains';
import { roomRandom } from './offers';
import { restHealing } from './perks';
import { enterRoom } from './rooms';
import { buyCard, buyRelic, buyRemoval, enchant } from './shops';
import { type Ending, landOf, type Run } from './state';

function moveOn(run: Run): undefined {
  run.stage = { kind: run.path.length === ROWS ? 'crossroads' : 'map' };
}

/** Giving up just after a boss has fallen costs nothing: it is going home. */
function endingIfStopped(run: Run): Ending {
  if (hasBeatenAll(run)) return 'won';
  return run.tally.bosses > run.land ? 'home' : 'abandoned';
}

/** Everything that the hero does between fights. */
export const reduceRoad = createReducer<Run, RoadAction, RoadEvent, RoadRefusal>({
  enterRoom: (run, { column }, { emit }) => enterRoom(run, column, emit),
  leaveFight: (run, _, { emit }) => leaveFight(run, emit),
  choose: (run, { choice }, { emit }) => choose(run, choice, emit),
  buyCard: (run, { index }, { emit }) => buyCard(run, index, emit),
  buyRelic: (run, _, { emit }) => buyRelic(run, emit),
  removeCard: (run, { copy }, { emit }) => buyRemoval(run, copy, emit),
  enchant: (run, { index, copy }, { emit }) => enchant(run, index, copy, emit),

  takeCard: (run, { index }, { emit }) => {
    if (run.stage.kind !== 'reward') return NOT_NOW;
    const card = run.stage.cards[index];
    if (!card) return { code: 'notOnOffer' };
    if (run.deck.length >= LARGEST_DECK) return { code: 'deckFull' };
    tellGains(emit, addCard(run, card));
    return moveOn(run);
  },

  pickCard: (run, { copy }, { emit }) =>
    run.stage.kind === 'pick'
      ? (workOnCard(run, run.stage.work, copy, emit) ?? moveOn(run))
      : NOT_NOW,

  skip: (run) => (run.stage.kind === 'reward' || run.stage.kind === 'pick' ? moveOn(run) : NOT_NOW),

  rest: (run, _, { emit }) => {
    if (run.stage.kind !== 'campfire') return NOT_NOW;
    tellGains(emit, grant(run, [hp(restHealing(run))], roomRandom(run, 'rest')));
    return moveOn(run);
  },

  upgradeCard: (run, { copy }, { emit }) =>
    run.stage.kind === 'campfire'
      ? (workOnCard(run, 'upgrade', copy, emit) ?? moveOn(run))
      : NOT_NOW,

  openChest: (run, _, { emit }) => {
    if (run.stage.kind !== 'chest' || run.stage.gains) return NOT_NOW;
    run.stage.gains = tellGains(emit, grant(run, [relic], roomRandom(run, 'chest')));
    return undefined;
  },

  leave: (run) => {
    const { stage } = run;
    if (stage.kind === 'event') return leaveEvent(run, stage);
    if (stage.kind === 'chest') return stage.gains ? moveOn(run) : NOT_NOW;
    return ['merchant', 'enchanter', 'campfire'].includes(stage.kind) ? moveOn(run) : NOT_NOW;
  },

  goHome: (run, _, { emit }) =>
    run.stage.kind === 'crossroads' ? endRun(run, 'home', emit) : NOT_NOW,

  pressOn: (run, _, { emit }) => {
    if (run.stage.kind !== 'crossroads') return NOT_NOW;
    run.land++;
    run.path = [];
    run.bossDefeats = 0;
    run.hp = run.maxHp;
    run.stage = { kind: 'map' };
    return emit({ type: 'landEntered', land: landOf(run) });
  },

  abandon: (run, _, { emit }) =>
    run.stage.kind === 'over' ? NOT_NOW : endRun(run, endingIfStopped(run), emit),
});
