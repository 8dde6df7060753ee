import { createReducer } from '@/core/reducer';
import { isCount } from '@/core/resources';
import { headcount, troopsOf } from '@/core/troops';
import type { ArmyAction } from './actions';
import type { ArmyEvent } from './events';
import { addTroops, pickTroops, removeTroops, station, takeFree } from './muster';
import type { ArmyRefusal } from './refusals';
import { type ArmyState, type Detachment, newArmy } from './state';
import { finishDueSquads, startSquad } from './training';

const detachmentOf = ({ away }: ArmyState, id: number): Detachment | undefined =>
  away.find((detachment) => detachment.id === id);

export const reduceArmy = createReducer<ArmyState, ArmyAction, ArmyEvent, ArmyRefusal>({
  recruit: (army, { troop, count, speeds }, { now, emit }) => {
    if (speeds[troop] === 0) return { code: 'nowhereToTrain', troop };
    if (!isCount(count)) return { code: 'badAmount' };
    if (count === 0) return { code: 'nobodyChosen' };
    const training = army.training[troop];
    if (training) training.waiting += count;
    else startSquad(army, { troop, recruits: count, startedAt: now }, speeds);
    return emit({ type: 'recruited', troop, count });
  },

  cancelTraining: (army, { troop }, { emit }) => {
    const training = army.training[troop];
    if (!training) return { code: 'nobodyInTraining' };
    delete army.training[troop];
    return emit({ type: 'trainingCancelled', troop, count: training.squad + training.waiting });
  },

  advance: (army, { speeds }, turn) => finishDueSquads(army, speeds, turn),

  hurry: (army, { troop, by, speeds }, turn) => {
    const training = army.training[troop];
    if (!isCount(by) || by === 0) return { code: 'badAmount' };
    if (!training) return { code: 'nobodyInTraining' };
    const saved = Math.min(by, training.startedAt);
    training.startedAt -= saved;
    training.readyAt -= saved;
    return finishDueSquads(army, speeds, turn);
  },

  setGarrison: (army, { soldiers }, { emit }) =>
    station(army.free, army.garrison, soldiers) ??
    emit({ type: 'garrisonChanged', garrison: troopsOf(army.garrison) }),

  setLent: (army, { soldiers }) => station(army.free, army.circle, soldiers),

  dismiss: (army, { soldiers }, { emit }) => {
    const taken = takeFree(army, soldiers);
    return taken.ok ? emit({ type: 'dismissed', count: headcount(taken.value) }) : taken.refusal;
  },

  take: (army, { id, soldiers }) => {
    if (detachmentOf(army, id)) throw new Error(`March ${id} has already left`);
    const taken = takeFree(army, soldiers);
    return taken.ok
      ? void army.away.push({ id, post: 'march', troops: taken.value })
      : taken.refusal;
  },

  post: (army, { id, post }) => {
    const detachment = detachmentOf(army, id);
    return detachment ? void (detachment.post = post) : { code: 'unknownMarch' };
  },

  bury: (army, { from, fallen }, { emit }) => {
    const group = from === 'garrison' ? army.garrison : detachmentOf(army, from)?.troops;
    if (!group) return { code: 'unknownMarch' };
    const dead = pickTroops(group, fallen);
    if (!dead.ok) return dead.refusal;
    removeTroops(group, dead.value);
    return headcount(fallen) > 0 ? emit({ type: 'fell', count: headcount(fallen) }) : undefined;
  },

  bringHome: (army, { id, survivors }, { emit }) => {
    const detachment = detachmentOf(army, id);
    if (!detachment) return { code: 'unknownMarch' };
    const home = pickTroops(detachment.troops, survivors);
    if (!home.ok) return home.refusal;
    addTroops(army.free, home.value);
    army.away.splice(army.away.indexOf(detachment), 1);
    const missing = headcount(detachment.troops) - headcount(home.value);
    return missing > 0 ? emit({ type: 'fell', count: missing }) : undefined;
  },

  reset: (army, _, { emit }) => {
    Object.assign(army, newArmy());
    emit({ type: 'armyReset', count: headcount(army.free) });
  },
});
