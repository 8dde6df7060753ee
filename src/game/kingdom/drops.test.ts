import { describe, expect, it } from 'vitest';
import { range, sum } from '@/core/collections';
import { ITEM_IDS } from '@/core/items';
import { must } from '@/core/result';
import { SAVE_KEY } from '@/core/save/saveFile';
import { DAY, MINUTE } from '@/core/time/units';
import { HERO_IDS } from '@/features/cards/content/ids';
import { cardsFor, COPY_ITEMS } from '@/features/cards/rules/copyItems';
import { SKIN_PRICES } from '@/features/fishing/content/skins';
import { ORES } from '@/features/mine/content/ores';
import { coinsOf } from '@/features/mine/rules/queries/progress';
import { PET_IDS } from '@/features/pets/content/pets';
import { begin, listenTo } from '../scenarios/begin';
import { runOf, startRun } from '../scenarios/cards';
import { holding, withAllPets, withPet } from '../scenarios/kingdom';
import { digUntilDropLies, endSeason, seasonOf, startDigging } from '../scenarios/mine';
import { onTheMarch, orderBuilding, startTraining } from '../scenarios/realm';

const supply = (item, resource) => ({
  read: ({ town }) => town.amount(resource),
  use: ({ inventory }) => inventory.dispatch({ type: 'sendToTown', item, count: 1 }),
});

const plan = (blueprint) => ({
  read: ({ town }) => town.queue().length,
  use: ({ town }) => town.dispatch({ type: 'build', building: 'farm', blueprint }),
});

const jobOf = ({ sandbox }) => seasonOf(sandbox).arena.jobs[0];

const tool = (type) => ({
  prepare: startDigging,
  read: (game) => jobOf(game)?.duration ?? 0,
  use: (game) => game.mine.dispatch({ type, object: jobOf(game).object }),
});

const chest = (item, others) => ({
  prepare: holding(others),
  read: ({ inventory }) => inventory.read().chestRandom,
  use: ({ inventory }) => inventory.dispatch({ type: 'openChest', chest: item }),
});

const copy = (item) => ({
  read: ({ cards }) => cards.read().run?.deck.at(-1).template,
  use: ({ cards }) =>
    cards.dispatch({ type: 'startRun', hero: 'ilya', extraCard: cardsFor(item, 'ilya')[0] }),
  becomes: cardsFor(item, 'ilya')[0],
});

const safe = (paysIn) => ({
  read: ({ inventory }) => inventory.count(paysIn),
  use: ({ sandbox, mail }) => {
    endSeason(sandbox);
    const { id } = mail.read().letters.find(({ kind }) => kind === 'safeOpened');
    return mail.dispatch({ type: 'claim', id });
  },
  becomes: 2,
});

/** For each drop: how many a use takes, the use, and what it changes. */
const USES = {
  gold: { ...supply('gold', 'gold'), becomes: 161 },
  pizza: { ...supply('pizza', 'food'), becomes: 300 },
  gems: {
    count: 10,
    read: ({ mine }) => coinsOf(mine.store.getState()),
    use: ({ mine }) => mine.dispatch({ type: 'buyPack', pack: 'pouch' }),
    becomes: 250,
  },
  energy: {
    prepare: (sandbox) => orderBuilding(sandbox, 'farm'),
    read: ({ town }) => town.level('farm'),
    use: ({ haste }) => haste.dispatch({ kind: 'building' }),
    becomes: 2,
  },
  blueprint: { ...plan('blueprint'), becomes: 1 },
  goldenBlueprint: { ...plan('goldenBlueprint'), becomes: 1 },
  egg: {
    read: ({ pets }) => Object.values(pets.read().levels),
    use: ({ pets }) => pets.dispatch({ type: 'hatch' }),
    becomes: [1],
  },
  petBones: {
    count: 2,
    prepare: withPet('fox'),
    read: ({ pets }) => pets.bonus('fox'),
    use: ({ pets }) => pets.dispatch({ type: 'feed', pet: 'fox' }),
    becomes: 6,
  },
  shovel: { ...tool('useShovel'), becomes: 2500 },
  drill: { ...tool('useDrill'), becomes: 0 },
  tnt: {
    prepare: startDigging,
    read: (game) => jobOf(game)?.duration ?? 0,
    use: (game) => {
      const [x, y] = jobOf(game).object.match(/\d+/g).map(Number);
      return game.mine.dispatch({ type: 'useTnt', cell: { x, y } });
    },
    becomes: 0,
  },
  key: chest('greatChest', { greatChest: 1, key: 2 }),
  chest: chest('chest', { key: 1 }),
  greatChest: chest('greatChest', { key: 3 }),
  epicCopy: copy('epicCopy'),
  legendaryCopy: copy('legendaryCopy'),
  safeGems: safe('gems'),
  safeGold: safe('gold'),
};

it.each(ITEM_IDS)('%s is used up, and does its work', (item) => {
  const { count = 1, prepare = () => {}, read, use, becomes = expect.anything() } = USES[item];
  const game = begin(prepare, holding({ [item]: count }));
  const before = read(game);
  must(use(game));
  expect(read(game)).not.toEqual(before);
  expect(read(game)).toEqual(becomes);
  expect(game.inventory.count(item)).toBe(0);
});

it('a safe’s drop that lies uncollected at the season’s end is paid with the safe', () => {
  const { sandbox } = begin(digUntilDropLies);
  const save = JSON.parse(sandbox.storage.read(SAVE_KEY));
  Object.assign(save.sections.mine.data.season.arena.drops[0], { reward: 'safeGems', amount: 10 });
  sandbox.storage.write(SAVE_KEY, JSON.stringify(save));
  const { game } = sandbox.reopen(15 * DAY);
  const items = game.mail.read().letters.map((letter) => letter.items);
  expect(items).toContainEqual({ gems: 13 });
  expect(items.filter(({ safeGems }) => safeGems)).toEqual([]);
});

it('a new worker’s ore drops only what is of use by itself', () => {
  const early = [ORES.clay, ORES.coal].flatMap(({ drops }) => drops.map(({ reward }) => reward));
  expect(new Set(early)).toEqual(
    new Set(['coins', 'gold', 'pizza', 'energy', 'shovel', 'drill', 'tnt']),
  );
});

it('a blueprint stands in for part of a price, and a golden one for all of it', () => {
  const [plain, part, all] = [undefined, 'blueprint', 'goldenBlueprint'].map((blueprint) => {
    const { town } = begin(holding({ blueprint: 1, goldenBlueprint: 1 }));
    const before = town.amount('wood');
    must(town.dispatch({ type: 'build', building: 'farm', blueprint }));
    return before - town.amount('wood');
  });
  expect([part, all]).toEqual([Math.ceil(plain * 0.7), 0]);
});

it('gems buy a skin', () => {
  const [skin, { amount }] = Object.entries(SKIN_PRICES).find(([, it]) => it.currency === 'gems');
  const { fishing, inventory } = begin(holding({ gems: amount }));
  must(fishing.dispatch({ type: 'buySkin', skin }));
  expect([fishing.read().skins.at(-1), inventory.count('gems')]).toEqual([skin, 0]);
});

describe('energy', () => {
  it('takes half an hour off a training', () => {
    const { army, haste } = begin((it) => startTraining(it, 'cavalry', 3), holding({ energy: 1 }));
    const before = army.offer('cavalry').training.allReadyAt;
    must(haste.dispatch({ kind: 'training', troop: 'cavalry' }));
    expect(before - army.offer('cavalry').training.allReadyAt).toBe(30 * MINUTE);
  });

  it('brings a march to its battle at once', () => {
    const { world, haste } = begin(onTheMarch, holding({ energy: 1 }));
    must(haste.dispatch({ kind: 'march', march: world.marches()[0].id }));
    expect(world.marches()[0].battle).not.toBeNull();
  });

  it('is kept when there is nothing to hurry, and hurries nothing when there is none', () => {
    const idle = begin(holding({ energy: 1 }));
    expect(idle.haste.dispatch({ kind: 'building' }).ok).toBe(false);
    expect(idle.haste.energy()).toBe(1);
    const busy = begin((it) => orderBuilding(it, 'farm'));
    expect(busy.haste.dispatch({ kind: 'building' }).ok).toBe(false);
    expect(busy.town.queue()).toHaveLength(1);
  });
});

describe('a copy', () => {
  it.each(HERO_IDS)('of either rarity offers %s a choice', (hero) => {
    for (const item of COPY_ITEMS) expect(cardsFor(item, hero).length).toBeGreaterThan(1);
  });

  it('is needed, and must be of the card’s rarity and hero', () => {
    const { cards, inventory, sandbox } = begin(holding({ epicCopy: 1 }));
    const whyNot = (extraCard) =>
      cards.dispatch({ type: 'startRun', hero: 'ilya', extraCard }).refusal;
    expect(whyNot(cardsFor('legendaryCopy', 'ilya')[0])).toEqual({ code: 'noCopy' });
    expect(whyNot(cardsFor('epicCopy', 'alyosha')[0])).toEqual({ code: 'unfitCard' });
    startRun(sandbox);
    expect([runOf(sandbox).deck.length, inventory.count('epicCopy')]).toEqual([10, 1]);
  });
});

describe('pets', () => {
  it('hatch each once, the same after a reload, and then eggs hold bones', () => {
    const { pets, inventory, sandbox } = begin(holding({ egg: 7 }));
    const twin = begin(holding({ egg: 7 })).reopen().game.pets;
    const [events, twinEvents] = [listenTo(pets.events), listenTo(twin.events)];
    for (const _ of range(7)) for (const it of [pets, twin]) must(it.dispatch({ type: 'hatch' }));
    expect(new Set(events.slice(0, 6).map(({ pet }) => pet))).toEqual(new Set(PET_IDS));
    expect(twinEvents).toEqual(events);
    expect(inventory.count('petBones')).toBe(6);
    expect(sandbox.reopen().game.pets.read()).toEqual(pets.read());
  });

  it('take no bones unborn or full-grown', () => {
    const unborn = begin(holding({ petBones: 50 }));
    const grown = begin(withAllPets, withPet('fox', 5), holding({ petBones: 50 }));
    const feed = ({ pets }) => pets.dispatch({ type: 'feed', pet: 'fox' }).refusal.code;
    expect([unborn, grown].map(feed)).toEqual(['notHatched', 'fullGrown']);
    expect(sum([unborn, grown].map(({ inventory }) => inventory.count('petBones')))).toBe(100);
  });
});
