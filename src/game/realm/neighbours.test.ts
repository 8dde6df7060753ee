import { describe, expect, it } from 'vitest';
import { DAY, HOUR } from '@/core/time/units';
import { headcount } from '@/core/troops';
import { createSandbox } from '../sandbox';
import { begin } from '../scenarios/begin';
import {
  armyReturned,
  hungry,
  nearest,
  raidAnnounced,
  raise,
  send,
  train,
  waitForMarch,
  waitUntil,
} from '../scenarios/realm';

const withSixty = (sandbox) => train(sandbox, { infantry: 35 });

describe('neighbours', () => {
  it('each have their own mix, the same in every game', () => {
    const sharesOf = (seed) => {
      const { garrison } = createSandbox({ seed }).game.world.target('murom');
      return garrison.infantry / headcount(garrison);
    };
    expect(sharesOf('one')).toBeCloseTo(sharesOf('two'), 1);
    const towns = begin()
      .world.targets()
      .filter(({ kind }) => kind === 'town');
    expect(new Set(towns.map(({ garrison }) => JSON.stringify(garrison))).size).toBeGreaterThan(17);
  });

  it('give loot by their deposits', () => {
    const { world } = begin();
    for (const { id, deposits } of world.map.neighbours.filter(({ level }) => level === 1)) {
      expect(world.target(id).loot.wood).toBe(
        { poor: 12, common: 30, good: 45, rich: 66 }[deposits.wood],
      );
    }
  });

  it('fight behind walls, and rebuild in a day', () => {
    const { world, sandbox, wait } = begin(withSixty);
    const whole = nearest(sandbox, 'town');
    waitForMarch(sandbox, send(sandbox, whole.id, 60), 'back');
    expect(world.marches()[0]).toMatchObject({ loot: whole.loot, battle: { wallPercent: 10 } });
    expect(world.target(whole.id).loot).toEqual({});
    expect(headcount(world.target(whole.id).garrison)).toBeLessThan(9);
    wait(DAY / 2);
    expect(world.target(whole.id).loot.wood).toBe(Math.floor(whole.loot.wood / 2));
    wait(DAY / 2);
    expect(world.target(whole.id)).toEqual(whole);
  });

  it('go on rebuilding while armies march into their empty streets', () => {
    const { world, sandbox, wait } = begin(withSixty);
    const { id } = nearest(sandbox, 'town');
    const men = () => headcount(world.target(id).garrison);
    const attack = () => waitForMarch(sandbox, send(sandbox, id, 40));
    while (men() > 0) attack();
    wait(HOUR);
    attack();
    wait(HOUR / 2);
    expect(men()).toBe(1);
  });
});

describe('a raid', () => {
  it('never comes to a player who leaves the neighbours alone', () => {
    const { world, wait } = begin(armyReturned, armyReturned, armyReturned);
    wait(300 * DAY);
    expect([world.raid(), world.reports().length]).toEqual([undefined, 3]);
  });

  it('is announced 12 hours ahead, and stays the only one', () => {
    const { world, sandbox } = begin(raidAnnounced);
    const { id, arrivesAt, announcedAt } = world.raid();
    expect(arrivesAt - announcedAt).toBe(12 * HOUR);
    for (const neighbour of world.map.neighbours.slice(0, 12)) send(sandbox, neighbour.id, 1);
    sandbox.wait(HOUR);
    expect(world.raid().id).toBe(id);
  });

  it('takes a bounded share from an open town, and harms no free soldier', () => {
    const { world, town, army, sandbox, wait } = begin(raidAnnounced);
    town.credit({ gold: 5000 });
    waitUntil(sandbox, world.raid().arrivesAt - 1);
    const [gold, metal, roster] = [town.amount('gold'), town.amount('metal'), army.roster()];
    wait(1);
    const [{ outcome, plunder }] = world.unseen();
    expect([outcome, plunder.gold, town.amount('gold')]).toEqual(['plundered', 56, gold - 56]);
    expect(plunder.metal).toBeLessThanOrEqual(0.15 * (metal + 1));
    expect(army.roster()).toEqual(roster);
  });

  it('is met by the garrison and the walls, as forecast', () => {
    const { world, army, sandbox, reopen } = begin(raidAnnounced);
    army.dispatch({ type: 'setGarrison', soldiers: 15 });
    expect(world.raid().chanceToHold).toBe(0);
    raise(sandbox, 'walls', 6);
    expect(world.raid().chanceToHold).toBe(1);
    const later = reopen(DAY).game;
    const [{ outcome, battle }] = later.world.unseen();
    expect([outcome, later.army.roster().garrison.infantry]).toEqual([
      'repelled',
      15 - battle.defender.losses.infantry,
    ]);
  });

  it('finds a hungry garrison at half its power', () => {
    const { world, army, town, wait } = begin(hungry, raidAnnounced);
    army.dispatch({ type: 'setGarrison', soldiers: 10 });
    town.pay({ food: town.amount('food') });
    wait(DAY);
    expect(world.unseen()[0].battle.defender).toMatchObject({
      condition: 'hungry',
      conditionPercent: 50,
    });
  });

  it('is called off by a gift', () => {
    const { world, town } = begin(raidAnnounced);
    town.credit({ food: 99, wood: 99, gold: 99, metal: 99 });
    world.dispatch({ type: 'sendGift', neighbour: world.raid().from.id });
    expect(world.raid()).toBeUndefined();
  });
});
