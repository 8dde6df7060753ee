import { describe, expect, it } from 'vitest';
import { HOUR } from '@/core/time/units';
import { BUILDING_IDS } from '@/features/town/content/buildings';
import { createSandbox } from '../sandbox';
import * as realm from '../scenarios/realm';

const after = (scenario, ...rest) => {
  const sandbox = createSandbox();
  scenario(sandbox, ...rest);
  return sandbox.game;
};

const unseenAfter = (...scenario) =>
  after(...scenario)
    .world.unseen()
    .map(({ outcome }) => outcome);

describe('the scenarios that stories rest on', () => {
  it('grow the town and the army', () => {
    expect(BUILDING_IDS.map(after(realm.grownTown, 10).town.level)).toEqual(Array(11).fill(10));
    expect(after(realm.mixedArmy).army.roster().free).toEqual({
      infantry: 40,
      archers: 20,
      cavalry: 12,
      siege: 8,
    });
  });

  it('reach a hunger', () => {
    const { town, moment } = after(realm.hungerLooming);
    expect(town.hunger()).toEqual({ kind: 'looming', startsAt: moment.getState().now + 3 * HOUR });
    expect(after(realm.hungry).town.hunger().kind).toBe('hungry');
  });

  it('reach each phase of a march', () => {
    expect(after(realm.onTheMarch).world.marches()).toMatchObject([{ phase: 'out' }]);
    expect(after(realm.campBeaten).world.marches()).toMatchObject([
      { phase: 'back', outcome: 'won' },
    ]);
    expect(after(realm.gathering).world.marches()).toMatchObject([{ gathered: 37 }]);
    expect(after(realm.gathering, 'rift').world.marches()).toMatchObject([{ gathered: 1 }]);
  });

  it('reach each kind of report', () => {
    expect(unseenAfter(realm.armyReturned)).toEqual(['won']);
    expect(unseenAfter(realm.armyDefeated)).toEqual(['lost']);
    expect(unseenAfter(realm.twoArmiesAtOneCamp)).toEqual(['won', 'empty']);
    expect(unseenAfter(realm.raided)).toEqual(['repelled']);
    expect(unseenAfter(realm.raided, 3)).toEqual(['plundered']);
  });

  it('win an ally and take the castle', () => {
    expect(after(realm.withAlly).world.circle().allies).toHaveLength(1);
    expect(after(realm.castleTaken).world.store.getState().castle.isEndingDue).toBe(true);
  });
});
