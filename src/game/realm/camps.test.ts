import { describe, expect, it } from 'vitest';
import { HOUR, MINUTE } from '@/core/time/units';
import { headcount } from '@/core/troops';
import { begin, listenTo } from '../scenarios/begin';
import { campBeaten, mixedArmy, send } from '../scenarios/realm';

const camp = 'camp-1-1';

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
    const { world, sandbox, wait } = begin(mixedArmy);
    const heard = listenTo(world.events);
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
