import { describe, expect, it } from 'vitest';
import { range } from '@/core/collections';
import { SAVE_KEY } from '@/core/save/saveFile';
import { HOUR } from '@/core/time/units';
import { coinsOf, totalDepth } from '@/features/mine/rules/queries/progress';
import { begin, listenTo } from '../scenarios/begin';
import { play, reachStage, runOf, startFirstFight, startRun, winFight } from '../scenarios/cards';
import { caught, playingUntil } from '../scenarios/fishing';
import { withPet } from '../scenarios/kingdom';
import { endSeason, finishArena, seasonOf } from '../scenarios/mine';
import {
  armyDefeated,
  campBeaten,
  hungry,
  nearest,
  raise,
  send,
  train,
  waitForMarch,
} from '../scenarios/realm';

const mineCoins = ({ mine }) => coinsOf(mine.store.getState());
const roach = (kg) => caught({ species: 'roach', variant: 'plain', kg });

function leaveForest(sandbox) {
  startFirstFight(sandbox);
  winFight(sandbox);
  play(sandbox, { type: 'abandon' });
}

describe('a catch', () => {
  it.each([
    [0.1, 2],
    [2, 8],
    [400, 20],
  ])('of %d kg brings the town %d food, on top of its coins', (kg, food) => {
    const { town, fishing, sandbox } = begin();
    const before = town.amount('food');
    roach(kg)(sandbox);
    expect(town.amount('food') - before).toBe(food);
    expect(fishing.read().coins).toBeGreaterThan(0);
  });

  it('ends a hunger before the army arrives', () => {
    const { town, world, sandbox } = begin(hungry);
    const march = send(sandbox, nearest(sandbox, 'camp').id, 20);
    expect(town.isHungry()).toBe(true);
    playingUntil('landing')(sandbox);
    sandbox.game.fishing.angler.advance(5000);
    waitForMarch(sandbox, march, 'back');
    expect(world.marches()[0].battle.attacker.conditionPercent).toBe(100);
  });
});

describe('mine coins', () => {
  it.each([
    ['a catch', roach(0.2), 4],
    ['a boss fish', caught({ species: 'tsarSturgeon', variant: 'plain', kg: 50 }), 50],
    ['a won card fight', leaveForest, 10],
    ['a won battle', campBeaten, 15],
    ['a lost battle', armyDefeated, 0],
  ])('come from %s', (_, deed, coins) => {
    expect(mineCoins(begin(deed))).toBe(coins);
  });

  it('run out with a town’s garrison', () => {
    const game = begin((sandbox) => train(sandbox, { infantry: 35 }));
    const { id } = nearest(game.sandbox, 'town');
    const paid = range(6).map(() => {
      const before = mineCoins(game);
      waitForMarch(game.sandbox, send(game.sandbox, id, 50));
      return mineCoins(game) - before;
    });
    expect([paid[0], paid.at(-1)]).toEqual([15, 0]);
    expect(paid[1]).toBeLessThan(7);
  });
});

describe('the mine’s depth', () => {
  it('adds one metal an hour for every ten rows, and outlasts the season', () => {
    const { town, sandbox } = begin(finishArena);
    const metal = Math.floor(totalDepth(seasonOf(sandbox)) / 10);
    expect(metal).toBeGreaterThan(1);
    expect(town.stocks().metal.bonus).toBe(metal);

    endSeason(sandbox);
    const gifts = listenTo(sandbox.game.gifts);
    finishArena(sandbox);
    expect([town.stocks().metal.bonus, gifts]).toEqual([metal, []]);
  });
});

describe('a card run', () => {
  it('brings home its spoils as gold, and lends its hero for one march at a time', () => {
    const { town, cards, world, sandbox } = begin();
    const [gold, events] = [town.amount('gold'), listenTo(cards.events)];
    reachStage(sandbox, 'crossroads', { hero: 'alyosha' });
    play(sandbox, { type: 'goHome' });
    expect(events.at(-1).spoils).toBeGreaterThan(100);
    expect(town.amount('gold') - gold).toBe(events.at(-1).spoils);

    const order = { target: nearest(sandbox, 'camp').id, soldiers: 12, commander: 'alyosha' };
    world.dispatch({ type: 'send', ...order });
    expect(world.whyNot({ type: 'send', ...order })).toEqual({ code: 'commanderAway' });
    waitForMarch(sandbox, world.marches()[0].id, 'back');
    expect(world.marches()[0].battle.attacker.commanderPercent).toBe(10);
  });

  it('never lowers a commander', () => {
    const { world, sandbox } = begin();
    world.grantCommander('alyosha', 20);
    reachStage(sandbox, 'crossroads', { hero: 'alyosha' });
    expect(world.commanders()).toMatchObject([{ id: 'alyosha', percent: 20 }]);
  });
});

describe('the smithy', () => {
  it.each([
    [1, {}, 0],
    [4, {}, 2],
    [4, { day: 20_000 }, 0],
  ])('at level %d, with %o, upgrades %d starting cards', (level, options, upgrades) => {
    const { sandbox } = begin((it) => raise(it, 'smithy', level));
    startRun(sandbox, options);
    expect(runOf(sandbox).deck.filter(({ upgraded }) => upgraded)).toHaveLength(upgrades);
  });
});

describe('a beaten camp', () => {
  it('sometimes holds bait', () => {
    const { fishing, gifts, sandbox } = begin();
    const heard = listenTo(gifts);
    for (const _ of range(9)) {
      campBeaten(sandbox);
      sandbox.wait(HOUR);
    }
    const baits = heard.filter(({ type }) => type === 'bait').length;
    expect(baits).toBeGreaterThan(0);
    expect(baits).toBeLessThan(9);
    expect(fishing.read().baitBites).toBe(baits * 5);
  });
});

describe('gifts', () => {
  it('are told once they are saved, and never when only rehearsed', () => {
    const { fishing, gifts, sandbox } = begin();
    const heard = listenTo(gifts);
    const fish = { species: 'roach', variant: 'plain', kg: 1 };
    fishing.whyNot({ type: 'land', landing: { fish, power: 1, flawless: true } });
    expect(heard).toEqual([]);
    caught(fish)(sandbox);
    expect(heard).toEqual([
      { type: 'resource', resource: 'food', amount: 4 },
      { type: 'mineCoins', amount: 4 },
    ]);
  });
});

describe('a pet', () => {
  /** What a deed gives with the pet at level 2, and with no pets. */
  const withAndWithout = (pet, deed, measure) =>
    [begin(withPet(pet, 2), deed), begin(deed)].map(measure);

  it.each([
    ['hen', 'gold'],
    ['frog', 'food'],
  ])('%s adds to the town’s %s', (pet, resource) => {
    expect(begin(withPet(pet, 2)).town.stocks()[resource].bonus).toBe(4);
  });

  it.each([
    ['town', 4],
    ['pets', 0],
  ])('does the right work after the section %s is lost', (section, gold) => {
    const { sandbox } = begin(withPet('hen', 2));
    const save = JSON.parse(sandbox.storage.read(SAVE_KEY));
    delete save.sections[section];
    sandbox.storage.write(SAVE_KEY, JSON.stringify(save));
    expect(sandbox.reopen().game.town.stocks().gold.bonus).toBe(gold);
  });

  it('Silver Hoof strikes coins at each new depth', () => {
    const { mine, gifts, sandbox } = begin(withPet('silverHoof', 2));
    const [events, heard] = [listenTo(mine.events), listenTo(gifts)];
    finishArena(sandbox);
    const depths = events.filter(({ type }) => type === 'depthReached');
    expect(
      events.filter(({ type, amount }) => type === 'coinsReceived' && amount === 6),
    ).toHaveLength(depths.length);
    expect(heard).toContainEqual({ type: 'mineCoins', amount: 6, pet: 'silverHoof' });
  });

  it('the fox adds to a catch’s coins', () => {
    const [more, plain] = withAndWithout('fox', roach(10), ({ fishing }) => fishing.read().coins);
    expect(more).toBe(Math.ceil(plain * 1.06));
  });

  it('the Firebird adds to the spoils', () => {
    const [more, plain] = withAndWithout('firebird', leaveForest, ({ town }) =>
      town.amount('gold'),
    );
    expect(more - plain).toBe(1);
  });

  const backFrom = (kind) => (sandbox) =>
    waitForMarch(sandbox, send(sandbox, nearest(sandbox, kind, 1).id, 25), 'back');

  it.each([
    ['camp', 0.88],
    ['rift', 0.88],
    ['point', 1],
  ])('the horse shortens only the way home from a victory: a %s', (kind, share) => {
    const [less, plain] = withAndWithout(
      'horse',
      backFrom(kind),
      ({ world, now }) => world.marches()[0].leg.endsAt - now(),
    );
    expect(less / plain).toBeCloseTo(share);
  });
});
