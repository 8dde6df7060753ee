import { describe, expect, it } from 'vitest';
import { range } from '@/core/collections';
import { HOUR } from '@/core/time/units';
import { headcount } from '@/core/troops';
import { begin } from '../scenarios/begin';
import { nearest, send, waitForMarch, withAlly } from '../scenarios/realm';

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
