import { describe, expect, it } from 'vitest';
import { range } from '@/core/collections';
import { LARGEST_DECK } from '../../content/balance';
import { CHOICE_IDS, EVENT_IDS, EVENTS, isRisky } from '../../content/events';
import { RELIC_IDS } from '../../content/relics';
import { rulesOf, sampleOf } from '../copies';
import { freshRun, refusalOf, take } from '../testing/runs';
import { cardPrice, removalPrice } from './prices';
import { mapOf } from './rooms';

const at = (stage, changes = {}, seed = 'test') => ({
  ...freshRun({ seed }),
  path: [4, 3],
  stage,
  ...changes,
});
const merchant = {
  kind: 'merchant',
  cards: [sampleOf('sweep')],
  relic: 'goldenEgg',
  hasRemoved: false,
};
function enterFirst(roomType, changes = {}, seed = 'test') {
  const start = freshRun({ seed });
  const map = mapOf(start);
  const { row, column } = map.find(({ type }) => type === roomType);
  const from = map.find((room) => room.row === row - 1 && room.next.includes(column));
  const path = range(row - 1).map(() => from.column);
  return take({ ...start, path, ...changes }, { type: 'enterRoom', column });
}
const event = (id, changes, seed) => at({ kind: 'event', event: id, outcome: null }, changes, seed);

it('lets the hero enter only a room that a path leads to', () => {
  expect(refusalOf(freshRun(), { type: 'enterRoom', column: 3 })).toBe('noPath');
  const fighting = take(freshRun(), { type: 'enterRoom', column: 4 });
  for (const type of ['enterRoom', 'leave', 'leaveFight', 'skip', 'rest', 'goHome', 'pressOn']) {
    expect(refusalOf(fighting, { type, column: 4 })).toBe('notNow');
  }
});

it('lists each event met once and the latest last, even when events come round again', () => {
  const run = enterFirst('event', { eventsMet: [...EVENT_IDS] });
  expect(run.eventsMet).toHaveLength(EVENT_IDS.length);
  expect(run.eventsMet.at(-1)).toBe(run.stage.event);
});

describe('a campfire', () => {
  const run = at({ kind: 'campfire' }, { hp: 10, maxHp: 80 });

  it('heals 40%, once', () => {
    const rested = take(run, { type: 'rest' });
    expect(rested.hp).toBe(42);
    expect(refusalOf(rested, { type: 'rest' })).toBe('notNow');
    expect(take({ ...run, relics: ['tablecloth'] }, { type: 'rest' }).hp).toBe(58);
  });

  it('or upgrades one copy and no other', () => {
    const after = take(run, { type: 'upgradeCard', copy: 2 });
    expect(after.deck.filter(({ upgraded }) => upgraded).map(({ id }) => id)).toEqual([2]);
    expect(refusalOf(after, { type: 'rest' })).toBe('notNow');
    expect(refusalOf({ ...after, stage: run.stage }, { type: 'upgradeCard', copy: 2 })).toBe(
      'unfitCard',
    );
  });
});

it('a chest gives one relic, once', () => {
  const opened = take(at({ kind: 'chest', gains: null }), { type: 'openChest' });
  expect(opened.relics).toHaveLength(2);
  expect(refusalOf(opened, { type: 'openChest' })).toBe('notNow');
});

describe('a merchant', () => {
  it('sells each card once, for its price', () => {
    const run = at(merchant, { money: 100 });
    const bought = take(run, { type: 'buyCard', index: 0 });
    expect([bought.money, bought.deck.at(-1).template]).toEqual([60, 'sweep']);
    expect(refusalOf(bought, { type: 'buyCard', index: 0 })).toBe('notOnOffer');
    expect(cardPrice({ ...run, relics: ['signetRing'] }, sampleOf('sweep'))).toBe(28);
  });

  it('stocks no relic that only brings silver, though a chest may hold one', () => {
    const silver = ['goldenEgg', 'luckyCoin'];
    const relics = RELIC_IDS.filter((id) => !silver.includes(id));
    expect(enterFirst('merchant', { relics }).stage.relic).toBeNull();
    const butAnvil = { relics: relics.filter((id) => id !== 'anvil') };
    for (const seed of range(10))
      expect(enterFirst('merchant', butAnvil, String(seed)).stage.relic).toBe('anvil');
    const opened = take(enterFirst('chest', { relics }), { type: 'openChest' });
    expect(silver).toContain(opened.relics.at(-1));
  });

  it('gives no credit, even for a relic that brings money', () => {
    expect(refusalOf(at(merchant, { money: 39 }), { type: 'buyCard', index: 0 })).toBe(
      'notEnoughMoney',
    );
    expect(refusalOf(at(merchant, { money: 139 }), { type: 'buyRelic' })).toBe('notEnoughMoney');
    expect(take(at(merchant, { money: 140 }), { type: 'buyRelic' }).money).toBe(120);
  });

  it('removes one card a visit, dearer each time, and leaves a deck to play', () => {
    const run = at(merchant, { money: 200 });
    const after = take(run, { type: 'removeCard', copy: 0 });
    expect([after.deck.length, after.money, removalPrice(after)]).toEqual([9, 150, 75]);
    expect(refusalOf(after, { type: 'removeCard', copy: 1 })).toBe('notOnOffer');
    expect(refusalOf({ ...run, deck: run.deck.slice(0, 5) }, { type: 'removeCard', copy: 0 })).toBe(
      'deckTooSmall',
    );
  });
});

it('an enchanter enchants a card that fits, once', () => {
  const run = at({ kind: 'enchanter', offers: ['swift', 'warded'] }, { money: 200 });
  const idOf = (name) => run.deck.find(({ template }) => template === name).id;
  expect(refusalOf(run, { type: 'enchant', index: 0, copy: idOf('shield') })).toBe('unfitCard');
  const after = take(run, { type: 'enchant', index: 0, copy: idOf('mace') });
  expect(rulesOf(after.deck[idOf('mace')])).toMatchObject({ cast: 2, delay: 2 });
  expect(refusalOf(after, { type: 'enchant', index: 1, copy: idOf('mace') })).toBe('unfitCard');
});

describe('an event', () => {
  it.each(EVENT_IDS)('%s pays once, and never traps or kills a hero with nothing', (id) => {
    for (const choice of CHOICE_IDS) {
      const run = event(id, { hp: 30, money: 200 });
      const chosen = take(run, { type: 'choose', choice });
      expect(refusalOf(chosen, { type: 'choose', choice })).toBe('notNow');
      const left = take(chosen, { type: 'leave' });
      expect(chosen.stage.outcome.gains.length > 0 || left.stage.kind !== 'map').toBe(true);
    }
    const poor = event(id, { hp: 1, money: 0 });
    expect(refusalOf(poor, { type: 'leave' })).toBe(isRisky(id) ? 'mustChoose' : undefined);
    expect(
      take(poor, isRisky(id) ? { type: 'choose', choice: 'first' } : { type: 'leave' }).hp,
    ).toBeGreaterThan(0);
  });

  it('asks only for what the hero has', () => {
    expect(refusalOf(event('pilgrims', { money: 69 }), { type: 'choose', choice: 'first' })).toBe(
      'notEnoughMoney',
    );
    expect(refusalOf(event('turnip', { hp: 7 }), { type: 'choose', choice: 'first' })).toBe(
      'notEnoughHp',
    );
  });

  it('takes no price for work that no card needs', () => {
    const run = event('forge', { money: 100 });
    const deck = run.deck.map((card) => ({ ...card, upgraded: true }));
    const action = { type: 'choose', choice: 'second' };
    expect(refusalOf({ ...run, deck }, action)).toBe('unfitCard');
    expect(take(run, action).money).toBe(55);
  });

  it('takes no price for healing a hero who is whole', () => {
    const run = event('teremok', { money: 20 });
    const action = { type: 'choose', choice: 'first' };
    expect(refusalOf(run, action)).toBe('fullHp');
    expect(take({ ...run, hp: run.maxHp - 1 }, action)).toMatchObject({ hp: run.maxHp, money: 0 });
  });

  it.each([
    ['kolobok', 'second'],
    ['axePorridge', 'second'],
    ['buffoons', 'first'],
    ['buffoons', 'second'],
    ['bathhouse', 'second'],
    ['teremok', 'second'],
  ])('%s, %s choice, takes no price for a card that the deck has no room for', (id, choice) => {
    const deck = range(LARGEST_DECK).map((copy) => ({ ...sampleOf('mace'), id: copy }));
    expect(refusalOf(event(id, { deck }), { type: 'choose', choice })).toBe('deckFull');
  });

  it('keeps to the odds that it shows', () => {
    const wins = range(400).filter(
      (seed) =>
        !take(event('waystone', {}, String(seed)), { type: 'choose', choice: 'first' }).stage
          .outcome.failed,
    );
    expect(Math.abs(wins.length / 4 - EVENTS.waystone.first.gamble.percent)).toBeLessThan(7);
  });

  it.each([
    ['duplicate', (deck) => deck.filter(({ template }) => template === 'shoulder').length === 2],
    [
      'transform',
      (deck) => deck.length === 10 && deck.every(({ template }) => template !== 'shoulder'),
    ],
    ['ahead', (deck) => rulesOf(deck[0]).flags.includes('ahead')],
  ])('can %s a picked card', (work, holds) => {
    const { deck } = take(at({ kind: 'pick', work }), { type: 'pickCard', copy: 0 });
    expect(holds(deck)).toBe(true);
    expect(new Set(deck.map(({ id }) => id)).size).toBe(deck.length);
  });
});
