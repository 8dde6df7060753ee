import { describe, expect, it } from 'vitest';
import { DAY, HOUR, MINUTE } from '@/core/time/units';
import { headcount } from '@/core/troops';
import { createSandbox } from '../sandbox';
import {
  armyReturned,
  campBeaten,
  hungerLooming,
  mixedArmy,
  nearest,
  send,
  waitForMarch,
  waitUntil,
} from '../scenarios/realm';

function begin(...steps) {
  const sandbox = createSandbox();
  for (const step of steps) step(sandbox);
  const heard = [];
  sandbox.game.world.events.onAny((event) => heard.push(event));
  const now = () => sandbox.game.moment.getState().now;
  return { ...sandbox, ...sandbox.game, sandbox, heard, now, camp: 'camp-1-1' };
}

describe('camps', () => {
  it('follow the table', () => {
    const camps = begin()
      .world.targets()
      .filter(({ kind }) => kind === 'camp');
    expect(camps.map(({ garrison }) => headcount(garrison))).toEqual([
      6, 7, 8, 9, 14, 15, 16, 17, 26, 27, 28, 29,
    ]);
    expect(camps.map(({ loot }) => loot)).toEqual([
      ...Array(4).fill({ food: 15, wood: 15 }),
      ...Array(4).fill({ food: 25, wood: 25, gold: 8 }),
      ...Array(4).fill({ food: 40, wood: 40, gold: 15, metal: 8 }),
    ]);
    expect(
      camps.every(({ garrison, wallPercent }) => garrison.siege === 0 && wallPercent === 0),
    ).toBe(true);
  });

  it('need the infantry that the table says, give or take one, at their own mixes too', () => {
    const { world } = begin();
    for (const { id, level } of world.map.camps) {
      const [least, most] = { 1: [8, 12], 2: [18, 21], 3: [34, 37] }[level];
      const { needed } = world.plan({ target: id, soldiers: 1 });
      expect(needed).toBeGreaterThanOrEqual(least - 1);
      expect(needed).toBeLessThanOrEqual(most + 1);
    }
  });

  it('stand again 30 minutes after the battle, not after the return', () => {
    const { world, wait, now } = begin(campBeaten);
    const [{ target }] = world.marches();
    const order = { type: 'send', target: target.id, soldiers: 5 };
    const until = now() + 30 * MINUTE;
    wait(30 * MINUTE - 1);
    expect(world.whyNot(order)).toEqual({ code: 'campBroken', until });
    wait(1);
    expect(world.whyNot(order)).toBeUndefined();
  });

  it('are fought by the first army to arrive, and the second comes home whole and empty-handed', () => {
    const { world, sandbox, camp, wait, heard } = begin(mixedArmy);
    send(sandbox, camp, { infantry: 20 });
    wait(1000);
    const ahead = (soldiers) => world.plan({ target: camp, soldiers }).marchesAhead;
    expect([ahead({ infantry: 5 }), ahead({ cavalry: 5 })]).toEqual([1, 0]);
    send(sandbox, camp, { cavalry: 12 });
    wait(HOUR);
    expect(world.unseen()).toMatchObject([
      { outcome: 'won', sent: { cavalry: 12 } },
      { outcome: 'empty', battle: null, survivors: { infantry: 20 } },
    ]);
    expect(world.unseen()[1].loot).toEqual({});
    expect(heard.at(-1)).toMatchObject({
      type: 'marchReturned',
      victory: false,
      targetEmpty: true,
    });
  });
});

describe('a march', () => {
  it('goes out, fights, and is credited on its return', () => {
    const { world, army, town, sandbox, camp, wait, heard } = begin();
    const { travelTime } = world.plan({ target: camp, soldiers: 20 });
    expect(travelTime).toBeLessThan(MINUTE);
    send(sandbox, camp, 20);
    wait(2 * travelTime - 1);
    expect([army.roster().free.infantry, town.amount('wood')]).toEqual([5, 300]);
    wait(1);
    expect([army.roster().free.infantry, town.amount('wood')]).toEqual([25, 315]);
    expect(heard.map(({ type }) => type)).toEqual([
      'marchStarted',
      'battleResolved',
      'battleWon',
      'campBeaten',
      'marchReturned',
    ]);
    expect(heard.at(-1)).toMatchObject({
      id: 1,
      victory: true,
      targetEmpty: false,
      sent: { infantry: 20 },
      survivors: { infantry: 20 },
      target: { id: camp },
      loot: { food: 15, wood: 15 },
    });
  });

  it('moves at the speed of its slowest type', () => {
    const { world } = begin(mixedArmy);
    const time = (soldiers) => world.plan({ target: 'castle', soldiers }).travelTime;
    expect(time({ cavalry: 5 })).toBeLessThan(time({ infantry: 5 }));
    expect(time({ cavalry: 5, siege: 1 })).toBe(time({ siege: 5 }));
  });

  it('shows where it is, and when recalled walks back as far as it came', () => {
    const { world, sandbox, camp, wait } = begin();
    const march = send(sandbox, camp, 20);
    const [{ travelTime, target }] = world.marches();
    wait(travelTime / 2);
    world.dispatch({ type: 'recall', march });
    const [{ position, timeLeft }] = world.marches();
    expect(position.x).toBeCloseTo((world.map.home.x + target.x) / 2);
    expect(timeLeft).toBe(travelTime / 2);
    expect(world.whyNot({ type: 'recall', march })).toEqual({ code: 'alreadyReturning' });
    wait(timeLeft);
    expect(world.unseen()).toMatchObject([{ outcome: 'recalled', survivors: { infantry: 20 } }]);
  });

  it('can be hurried without jumping on the map', () => {
    const { world, sandbox, wait } = begin();
    const march = send(sandbox, 'camp-3-1', 20);
    wait(10_000);
    const [{ position, timeLeft }] = world.marches();
    world.hurry(march, MINUTE);
    expect(world.marches()).toMatchObject([{ position, timeLeft: timeLeft - MINUTE }]);
  });

  it('is reported at once if nobody is left to walk home', () => {
    const { world, town, sandbox, camp, wait } = begin();
    send(sandbox, camp, 1);
    wait(world.marches()[0].timeLeft);
    expect(world.unseen()).toMatchObject([{ outcome: 'lost', survivors: { infantry: 0 } }]);
    expect(town.people().soldiers).toBe(24);
  });

  it('gives the same battle after a reload, and another when it leaves at another time', () => {
    const battleOf = (delay, pass) => {
      const { sandbox, camp, wait } = begin();
      wait(delay);
      send(sandbox, camp, 8);
      return pass(sandbox).game.world.reports()[0].battle;
    };
    const watch = (sandbox) => {
      sandbox.wait(HOUR);
      return sandbox;
    };
    expect(battleOf(0, (sandbox) => sandbox.reopen(1).reopen(DAY))).toEqual(battleOf(0, watch));
    expect(battleOf(1, watch)).not.toEqual(battleOf(0, watch));
  });

  it.each([
    [{ soldiers: 26 }, 'notEnoughSoldiers'],
    [{ soldiers: { cavalry: 1 } }, 'notEnoughSoldiers'],
    [{ soldiers: 0 }, 'nobodyChosen'],
    [{ soldiers: { infantry: 9, siege: -1 } }, 'badAmount'],
    [{ soldiers: 5, target: 'home' }, 'noSuchTarget'],
    [{ soldiers: 5, commander: 'constructor' }, 'noSuchCommander'],
  ])('refused as %o leaves no trace', (order, code) => {
    const { world, save, camp, heard } = begin();
    const before = save.print();
    expect(world.dispatch({ type: 'send', target: camp, ...order }).refusal.code).toBe(code);
    expect([save.print(), heard]).toEqual([before, []]);
  });

  it('is refused beyond the twentieth', () => {
    const { world, sandbox, camp } = begin();
    while (world.marches().length < 20) send(sandbox, camp, 1);
    expect(world.whyNot({ type: 'send', target: camp, soldiers: 1 })).toEqual({
      code: 'tooManyMarches',
      most: 20,
    });
  });

  it('takes a commander, who leads one march at a time', () => {
    const { world, camp, wait } = begin();
    world.grantCommander('ilya', 20);
    const order = { type: 'send', target: camp, soldiers: 10, commander: 'ilya' };
    const powerOf = (commander) => world.plan({ ...order, commander }).forecast.attacker.power;
    expect(powerOf('ilya') / powerOf(undefined)).toBeCloseTo(1.2, 1);
    world.dispatch(order);
    expect(world.whyNot(order)).toEqual({ code: 'commanderAway' });
    wait(HOUR);
    expect(world.reports()[0].battle.attacker.commanderPercent).toBe(20);
    expect(world.commanders()).toEqual([{ id: 'ilya', percent: 20, isAway: false }]);
  });
});

describe('hunger in battle', () => {
  const starvingIn = (timeLeft) => begin((sandbox) => hungerLooming(sandbox, timeLeft));

  it('counts when it began on the way with the game closed, and the forecast said so', () => {
    const { world, sandbox, camp, reopen } = starvingIn(10_000);
    const { hunger, forecast } = world.plan({ target: camp, soldiers: 50 });
    expect([hunger, forecast.attacker.conditionPercent]).toEqual(['startsOnTheWay', 50]);
    send(sandbox, camp, 50);
    const { attacker } = reopen(DAY).game.world.reports()[0].battle;
    expect(attacker).toMatchObject({ condition: 'hungry', conditionPercent: 50 });
    expect(attacker.power).toBeLessThanOrEqual(forecast.attacker.powerSpan.most);
  });

  it('does not count when it began after the battle', () => {
    const { sandbox, camp, reopen } = starvingIn(MINUTE);
    send(sandbox, camp, 50);
    const { town, world } = reopen(30 * DAY).game;
    expect([town.isHungry(), world.reports()[0].battle.attacker.condition]).toEqual([true, 'fed']);
  });

  it('does not count when food came before the army arrived', () => {
    const { world, town, sandbox, camp } = starvingIn(0);
    expect(world.plan({ target: camp, soldiers: 50 }).hunger).toBe('hungry');
    const march = send(sandbox, camp, 50);
    town.credit({ food: 3 });
    waitForMarch(sandbox, march);
    expect(world.reports()[0].battle.attacker.condition).toBe('fed');
  });
});

describe('reports and counters', () => {
  it('keep a return unseen, through a reload, until it is dismissed', () => {
    const { sandbox } = begin(armyReturned, armyReturned);
    const again = sandbox.reopen();
    expect(again.game.world.unseen().map(({ id }) => id)).toEqual([1, 2]);
    again.game.world.dispatch({ type: 'dismissReport', report: 1 });
    const { world } = again.reopen().game;
    expect([world.unseen(), world.reports()].map((list) => list.map(({ id }) => id))).toEqual([
      [2],
      [2, 1],
    ]);
  });

  it('keep 40 reports, and drop a seen one before an unseen one', () => {
    const { world, sandbox, camp } = begin();
    for (let id = 1; id <= 41; id++) {
      world.dispatch({ type: 'recall', march: send(sandbox, camp, 1) });
      if (id === 7) world.dispatch({ type: 'dismissReport', report: id });
    }
    sandbox.wait(0);
    expect([world.reports().length, world.unseen().length, world.unseen()[0].id]).toEqual([
      40, 40, 1,
    ]);
  });

  it('count marches sent, marches today and wins', () => {
    const { world, sandbox, now } = begin(armyReturned, armyReturned);
    expect(world.counters()).toMatchObject({ marchesSent: 2, marchesToday: 2, wins: 2 });
    waitUntil(sandbox, now() + DAY);
    expect(world.counters().marchesToday).toBe(0);
    waitForMarch(sandbox, send(sandbox, nearest(sandbox, 'camp', 3).id, 3));
    expect(world.counters()).toMatchObject({
      marchesSent: 3,
      marchesToday: 1,
      wins: 2,
      campsBeaten: 2,
    });
  });
});
