import { afterEach, describe, expect, it, vi } from 'vitest';
import { SAVE_KEY } from '@/core/save/saveFile';
import { DAY, HOUR } from '@/core/time/units';
import { headcount } from '@/core/troops';
import { createSandbox } from '../sandbox';
import { busyRealm } from '../scenarios/busyRealm';
import { campBeaten, mixedArmy, orderBuilding, send, withAlly } from '../scenarios/realm';

function after(...steps) {
  const sandbox = createSandbox();
  for (const step of steps) step(sandbox);
  return sandbox;
}

const sectionsOf = ({ storage }) => JSON.parse(storage.read(SAVE_KEY)).sections;

function reopenEdited(sandbox, edit, absence = 0) {
  const save = JSON.parse(sandbox.storage.read(SAVE_KEY));
  edit(save.sections);
  sandbox.storage.write(SAVE_KEY, JSON.stringify(save));
  return sandbox.reopen(absence);
}

afterEach(() => vi.restoreAllMocks());

describe("the realm's save", () => {
  it('with no list of broken camps means that all stand', () => {
    const { game } = reopenEdited(after(campBeaten), ({ world }) => delete world.data.brokenCamps);
    expect(game.save.status.getState().kind).toBe('saved');
    expect(game.world.targets().filter(({ standing }) => standing.kind !== 'open')).toEqual([]);
  });

  it("with a return that the army doesn't know credits neither men nor loot, and warns", () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => undefined);
    const { game } = reopenEdited(
      after(campBeaten),
      ({ army }) => (army.data.away = []),
      HOUR / 60,
    );
    expect([game.army.roster().total.infantry, game.town.people().soldiers]).toEqual([5, 5]);
    expect(game.town.amount('wood')).toBe(300);
    expect([game.world.marches(), game.world.unseen()]).toEqual([[], []]);
    expect(warn).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('march 1'));
  });

  it('remembers that the tutorial is done', () => {
    const sandbox = after();
    const isDone = () => sandbox.reopen().game.world.store.getState().isTutorialDone;
    expect(isDone()).toBe(false);
    sandbox.game.world.dispatch({ type: 'finishTutorial' });
    expect(isDone()).toBe(true);
  });

  it('that lost its world brings the marching and the lent soldiers home', () => {
    const sandbox = after(withAlly);
    sandbox.game.world.dispatch({ type: 'setLent', soldiers: 10 });
    send(sandbox, 'castle', 10);
    const { game } = reopenEdited(sandbox, (sections) => delete sections.world);
    expect([game.army.roster().free.infantry, game.town.stocks().gold.bonus]).toEqual([25, 0]);
  });

  it('that lost its town feeds the army that is left', () => {
    const { game } = reopenEdited(
      after(mixedArmy, campBeaten),
      (sections) => delete sections.town,
      DAY,
    );
    expect(game.town.people().soldiers).toBe(headcount(game.army.roster().total));
  });

  it('keeps ids from another release through play, and a march to one comes home', () => {
    const sandbox = after((start) => orderBuilding(start, 'farm'));
    send(sandbox, 'camp-1-1', 10);
    const later = reopenEdited(
      sandbox,
      ({ town, army, world }) => {
        town.data.orders[0].building = 'bathhouse';
        town.data.stock.honey = 7;
        army.data.free.bears = 3;
        army.data.training.bears = { squad: 1, waiting: 0, startedAt: 1, readyAt: 2 };
        world.data.marches[0].target.id = 'camp-9-9';
        world.data.allies.push('atlantis');
      },
      DAY,
    );
    expect(later.game.world.unseen()).toMatchObject([
      { outcome: 'empty', survivors: { infantry: 10 } },
    ]);
    campBeaten(later);
    expect(sectionsOf(later)).toMatchObject({
      town: { data: { levels: { bathhouse: 2 }, stock: { honey: 7 } } },
      army: { data: { free: { bears: 3 }, training: { bears: { squad: 1 } } } },
      world: { data: { allies: ['atlantis'] } },
    });
  });

  it('stays under 55 kB when every list is full, and a year brings no more events than a month', () => {
    const sandbox = after(busyRealm);
    const { town, army, world } = sandbox.game;
    expect([world.marches().length, world.reports().length, town.queue().length]).toEqual([
      20, 40, 3,
    ]);
    expect(
      JSON.stringify([town, army, world].map(({ store }) => store.getState())).length,
    ).toBeLessThan(55_000);
    sandbox.wait(30 * DAY);
    const heard = [];
    for (const { events } of [town, army, world]) events.onAny((event) => heard.push(event));
    sandbox.wait(335 * DAY);
    expect(heard).toEqual([]);
  });
});

describe('a reset', () => {
  const underWay = () =>
    after(mixedArmy, withAlly, campBeaten, ({ game }) =>
      game.world.dispatch({ type: 'setLent', soldiers: 5 }),
    );
  const statesOf = (game, names) => names.map((name) => game[name].store.getState());

  it('of the world cancels the marches, restores the camps, and resets the army with them', () => {
    const { game } = underWay();
    game.world.dispatch({ type: 'reset' });
    expect(statesOf(game, ['army', 'world'])).toEqual(
      statesOf(createSandbox().game, ['army', 'world']),
    );
    expect([
      game.town.people().soldiers,
      game.town.stocks().gold.bonus,
      game.town.level('stable'),
    ]).toEqual([25, 0, 1]);
  });

  it('of the town starts the whole realm afresh', () => {
    const { game, clock } = underWay();
    game.town.dispatch({ type: 'reset' });
    const names = ['town', 'army', 'world'];
    expect(statesOf(game, names)).toEqual(statesOf(createSandbox({ clock }).game, names));
  });
});
