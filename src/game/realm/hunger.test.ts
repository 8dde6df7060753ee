import { describe, expect, it } from 'vitest';
import { DAY, MINUTE } from '@/core/time/units';
import { begin } from '../scenarios/begin';
import { hungerLooming, send, waitForMarch } from '../scenarios/realm';

const camp = 'camp-1-1';

describe('hunger in battle', () => {
  const starvingIn = (timeLeft) => begin((sandbox) => hungerLooming(sandbox, timeLeft));

  it('counts when it began on the way with the game closed, and the forecast said so', () => {
    const { world, sandbox, reopen } = starvingIn(10_000);
    const { hunger, forecast } = world.plan({ target: camp, soldiers: 50 });
    expect([hunger, forecast.attacker.conditionPercent]).toEqual(['startsOnTheWay', 50]);
    send(sandbox, camp, 50);
    const { attacker } = reopen(DAY).game.world.reports()[0].battle;
    expect(attacker).toMatchObject({ condition: 'hungry', conditionPercent: 50 });
    expect(attacker.power).toBeLessThanOrEqual(forecast.attacker.powerSpan.most);
  });

  it('does not count when it began after the battle', () => {
    const { sandbox, reopen } = starvingIn(MINUTE);
    send(sandbox, camp, 50);
    const { town, world } = reopen(30 * DAY).game;
    expect([town.isHungry(), world.reports()[0].battle.attacker.condition]).toEqual([true, 'fed']);
  });

  it('does not count when food came before the army arrived', () => {
    const { world, town, sandbox } = starvingIn(0);
    expect(world.plan({ target: camp, soldiers: 50 }).hunger).toBe('hungry');
    const march = send(sandbox, camp, 50);
    town.credit({ food: 3 });
    waitForMarch(sandbox, march);
    expect(world.reports()[0].battle.attacker.condition).toBe('fed');
  });
});
