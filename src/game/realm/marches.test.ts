import { describe, expect, it } from 'vitest';
import { DAY, HOUR, MINUTE } from '@/core/time/units';
import { begin, listenTo } from '../scenarios/begin';
import { mixedArmy, send } from '../scenarios/realm';

const camp = 'camp-1-1';

describe('a march', () => {
  it('goes out, fights, and is credited on its return', () => {
    const { world, army, town, sandbox, wait } = begin();
    const heard = listenTo(world.events);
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
    const { world, sandbox, wait } = begin();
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
    const { world, town, sandbox, wait } = begin();
    send(sandbox, camp, 1);
    wait(world.marches()[0].timeLeft);
    expect(world.unseen()).toMatchObject([{ outcome: 'lost', survivors: { infantry: 0 } }]);
    expect(town.people().soldiers).toBe(24);
  });

  it('gives the same battle after a reload, and another when it leaves at another time', () => {
    const battleOf = (delay, pass) => {
      const { sandbox, wait } = begin();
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
    const { world, save } = begin();
    const heard = listenTo(world.events);
    const before = save.print();
    expect(world.dispatch({ type: 'send', target: camp, ...order }).refusal.code).toBe(code);
    expect([save.print(), heard]).toEqual([before, []]);
  });

  it('is refused beyond the twentieth', () => {
    const { world, sandbox } = begin();
    while (world.marches().length < 20) send(sandbox, camp, 1);
    expect(world.whyNot({ type: 'send', target: camp, soldiers: 1 })).toEqual({
      code: 'tooManyMarches',
      most: 20,
    });
  });

  it('takes a commander, who leads one march at a time', () => {
    const { world, wait } = begin();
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
