import { describe, expect, it } from 'vitest';
import { CARD_FAMILIES, CARD_IDS, CARDS } from './cards/catalog';
import { HARDEST } from './difficulties';
import { ENCHANTMENT_IDS } from './enchantments';
import { ENCOUNTERS } from './encounters';
import { ENEMIES } from './enemies/catalog';
import { inOrder } from './entries';
import { EVENT_IDS } from './events';
import { ENEMY_IDS } from './ids';
import { RELIC_IDS } from './relics';

it('has all that a full game needs', () => {
  expect(Object.values(CARD_FAMILIES).map(({ length }) => length)).toEqual([30, 30, 30, 8, 4]);
  const counts = [CARD_IDS, RELIC_IDS, ENCHANTMENT_IDS, EVENT_IDS, ENEMY_IDS].map(
    ({ length }) => length,
  );
  expect([...counts, HARDEST]).toEqual([102, 30, 8, 18, 24, 5]);
});

describe('cards', () => {
  it('take whole seconds, at least one', () => {
    const times = Object.values(CARDS).flatMap(({ plain, upgraded }) => [
      plain.cast,
      plain.delay,
      upgraded.cast,
      upgraded.delay,
    ]);
    expect(times.filter((time) => !Number.isInteger(time) || time < 1)).toEqual([]);
  });

  it('all change when upgraded, but for curses', () => {
    const unchanged = CARD_IDS.filter(
      (id) => JSON.stringify(CARDS[id].plain) === JSON.stringify(CARDS[id].upgraded),
    );
    expect(unchanged).toEqual(CARD_FAMILIES.curse);
  });

  it('name a measure exactly when an entry grows with one', () => {
    expect(
      CARD_IDS.filter(
        (id) =>
          CARDS[id].plain.entries.some(({ each }) => each > 0) !== Boolean(CARDS[id].plain.measure),
      ),
    ).toEqual([]);
  });

  it('are never another with bigger numbers', () => {
    const kinds = (entries = []) =>
      entries.map(({ kind, target, hits }) => [kind, target, hits > 1]);
    const shapeOf = ({ cast, delay, entries, parry, echoes, measure, trigger, flags }) =>
      JSON.stringify([
        cast === 1,
        cast >= 3,
        Math.sign(delay - cast),
        kinds(entries),
        kinds(parry),
        echoes > 0,
        measure,
        trigger?.on,
        kinds(trigger?.entries),
        flags,
      ]);
    const shapes = CARD_IDS.map((id) => shapeOf(CARDS[id].plain));
    expect(CARD_IDS.filter((_, index) => shapes.indexOf(shapes[index]) !== index)).toEqual([]);
  });
});

describe('enemies', () => {
  it('are all met, at most five at a time', () => {
    const encounters = Object.values(ENCOUNTERS).flatMap((land) => Object.values(land).flat());
    expect(new Set(encounters.flat())).toEqual(new Set(ENEMY_IDS));
    expect(Math.max(...encounters.map(({ length }) => length))).toBe(5);
  });

  it.each(ENEMY_IDS)('%s waits between steps, does actions before effects, and attacks', (id) => {
    const { pattern } = ENEMIES[id];
    for (const { wait, entries } of pattern) {
      expect(wait).toBeGreaterThanOrEqual(1);
      expect(entries).toEqual(inOrder(entries));
    }
    expect(
      pattern.some(({ target, entries }) => target === 'player' && entries[0].kind === 'damage'),
    ).toBe(true);
  });
});
