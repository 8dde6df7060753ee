import { describe, expect, it } from 'vitest';
import { range } from '@/core/collections';
import { DAY, HOUR } from '@/core/time/units';
import { headcount } from '@/core/troops';
import { createSandbox } from '../sandbox';
import {
  armyReturned,
  castleTaken,
  gathering,
  hungry,
  nearest,
  raidAnnounced,
  raise,
  send,
  train,
  waitForMarch,
  waitUntil,
  withAlly,
} from '../scenarios/realm';

function begin(...steps) {
  const sandbox = createSandbox();
  for (const step of steps) step(sandbox);
  return { ...sandbox, ...sandbox.game, sandbox, now: () => sandbox.game.moment.getState().now };
}

const pointsOf = (world) => world.targets().filter(({ expiresAt }) => expiresAt);
const withSixty = (sandbox) => train(sandbox, { infantry: 35 });

describe('resource points and rifts', () => {
  it('come and go on a schedule that needs no saved state', () => {
    const { world, wait } = begin();
    const [state, first] = [world.store.getState(), pointsOf(world)];
    expect(first.length).toBeGreaterThan(0);
    wait(DAY);
    expect(first.map(({ id }) => world.target(id)).filter(Boolean)).toEqual([]);
    expect(pointsOf(world)).toEqual(pointsOf(createSandbox().reopen(DAY).game.world));
    expect(world.store.getState()).toBe(state);
  });

  it('hold the gatherers away from home, and pay what the plan said', () => {
    const { world, army, sandbox, now } = begin();
    const { id, resource } = nearest(sandbox, 'point', 1);
    const plan = world.plan({ target: id, soldiers: 25 });
    const [march, start] = [send(sandbox, id, 25), now()];
    waitForMarch(sandbox, march, 'gathering');
    expect(army.roster()).toMatchObject({ free: { infantry: 0 }, gathering: { infantry: 25 } });
    expect(world.whyNot({ type: 'send', target: id, soldiers: 1 })).toEqual({
      code: 'pointOccupied',
    });
    waitForMarch(sandbox, march);
    expect(now() - start).toBe(2 * plan.travelTime + plan.gathering.time);
    expect([world.reports()[0].loot, plan.gathering.amount, world.target(id)]).toEqual([
      { [resource]: 80 },
      80,
      undefined,
    ]);
  });

  it('keep the rest when the gatherers are recalled', () => {
    const { world } = begin(gathering);
    const [{ id, target }] = world.marches();
    world.dispatch({ type: 'recall', march: id });
    expect([world.marches()[0].loot, world.target(target.id).loot]).toEqual([
      { [target.resource]: 37 },
      { [target.resource]: 43 },
    ]);
  });

  it('send the gatherers home when they expire, and refuse a march that would be late', () => {
    const { world, sandbox } = begin();
    const { id, expiresAt } = nearest(sandbox, 'point');
    waitUntil(sandbox, expiresAt - 2.5 * HOUR);
    const march = send(sandbox, id, 1);
    waitUntil(sandbox, expiresAt);
    expect(world.marches()).toMatchObject([{ id: march, phase: 'back' }]);
    expect(Object.values(world.marches()[0].loot)).toEqual([2]);
    const next = nearest(sandbox, 'point');
    waitUntil(sandbox, next.expiresAt - 1000);
    expect(world.whyNot({ type: 'send', target: next.id, soldiers: 1 })).toEqual({
      code: 'goneBeforeArrival',
    });
  });

  it('give gems to the inventory, once the guards are beaten', () => {
    const { world, inventory, wait } = begin((sandbox) => gathering(sandbox, 'rift'));
    expect(world.marches()[0].battle.winner).toBe('attacker');
    wait(DAY);
    expect(inventory.count('gems')).toBe(3);
  });
});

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

describe('the Circle', () => {
  it('wins a neighbour with paid gifts, hours apart', () => {
    const { world, town, sandbox, wait, now } = begin();
    const { id } = nearest(sandbox, 'town');
    const gift = { type: 'sendGift', neighbour: id };
    world.dispatch(gift);
    expect([town.amount('gold'), world.whyNot(gift)]).toEqual([
      120,
      { code: 'giftTooSoon', until: now() + 4 * HOUR },
    ]);
    const isAllyAfterGift = () => {
      wait(4 * HOUR);
      world.dispatch(gift);
      return world.friendship(id).isAlly;
    };
    expect([isAllyAfterGift(), isAllyAfterGift()]).toEqual([false, true]);
    expect(world.whyNot({ type: 'send', target: id, soldiers: 5 })).toEqual({
      code: 'targetIsAlly',
    });
  });

  it('counts no gift that was not paid, and forgets gifts after an attack', () => {
    const { world, town, sandbox } = begin();
    const { id } = nearest(sandbox, 'town');
    const gift = { type: 'sendGift', neighbour: id };
    town.pay({ gold: 160 });
    expect([world.dispatch(gift).refusal.code, world.friendship(id).gifts]).toEqual([
      'notEnoughResources',
      0,
    ]);
    town.credit({ gold: 40 });
    expect([world.dispatch(gift).ok, world.friendship(id).gifts]).toEqual([true, 1]);
    waitForMarch(sandbox, send(sandbox, id, 5));
    expect(world.friendship(id).gifts).toBe(0);
  });

  it('pays tribute for lent soldiers, who come home when their host is released', () => {
    const { world, town, army } = begin(withAlly);
    expect(world.dispatch({ type: 'setLent', soldiers: 21 }).refusal).toEqual({
      code: 'noRoomInCircle',
      room: 20,
    });
    world.dispatch({ type: 'setLent', soldiers: 20 });
    expect([town.stocks().gold.bonus, army.roster().free.infantry]).toEqual([6, 5]);
    world.dispatch({ type: 'releaseAlly', neighbour: world.circle().allies[0].id });
    expect([town.stocks().gold.bonus, army.roster().free.infantry]).toEqual([0, 25]);
  });

  it('holds five allies, who add men against the castle alone', () => {
    const { world, sandbox } = begin(...range(5).map(() => withAlly));
    const other = nearest(sandbox, 'town').id;
    expect(world.whyNot({ type: 'sendGift', neighbour: other })).toEqual({
      code: 'circleFull',
      most: 5,
    });
    expect(headcount(world.plan({ target: other, soldiers: 5 }).allies)).toBe(0);
    waitForMarch(sandbox, send(sandbox, 'castle', 5));
    expect(world.reports()[0].battle.attacker.allies).toBe(4 * 5 + 9);
  });
});

describe('the castle', () => {
  it('has 40% infantry, 30% archers, 20% cavalry and 10% siege', () => {
    expect(begin().world.target('castle').garrison).toEqual({
      infantry: 160,
      archers: 120,
      cavalry: 80,
      siege: 40,
    });
  });

  it('keeps its ending until it is seen, and Gorynych comes back stronger', () => {
    const { world, now, reopen } = begin(castleTaken);
    expect(world.whyNot({ type: 'send', target: 'castle', soldiers: 1 })).toEqual({
      code: 'castleEmpty',
      until: now() + 3 * DAY,
    });
    const later = reopen(3 * DAY).game.world;
    expect(later.target('castle')).toMatchObject({ level: 2, standing: { kind: 'open' } });
    expect(headcount(later.target('castle').garrison)).toBe(467);
    expect(later.store.getState().castle.isEndingDue).toBe(true);
    later.dispatch({ type: 'dismissEnding' });
    expect(later.store.getState().castle).toEqual({
      taken: 1,
      emptyUntil: null,
      isEndingDue: false,
    });
  });
});
