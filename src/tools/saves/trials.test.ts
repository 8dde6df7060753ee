import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { range } from '@/core/collections';
import { seededRandom } from '@/core/random';
import { inspectSave } from '@/game/saves/inspectSave';
import { loadCorpus } from './corpus';
import { damage, DAMAGES } from './damage';
import { openDamaged, TRIALS } from './trials';

const corpus = loadCorpus();

// A march that the army doesn't know is disbanded with a warning.
beforeEach(() => void vi.spyOn(console, 'warn').mockImplementation(() => undefined));
afterEach(() => vi.restoreAllMocks());

describe.each(DAMAGES)('a real save with the damage %s', (kind) => {
  test.each(range(5))('ends in a sound game or at the recovery screen: seed %i', (seed) => {
    const { text, what } = damage(seededRandom(kind, seed), corpus.saves, kind);
    expect({ what, outcome: openDamaged(text) }).toEqual({
      what,
      outcome: expect.stringMatching(/^(saved|damaged|newer)$/),
    });
  });
});

function earlyWith(edit) {
  const save = JSON.parse(corpus.saves[0]);
  edit(save.sections);
  return JSON.stringify(save);
}

test.each([
  ['inventory', ({ counts }) => (counts.shovel = Number.MAX_SAFE_INTEGER)],
  ['cards', ({ run }) => (run.tally.bosses = 1e12)],
  ['cards', ({ run }) => (run.stage.fight.second = 1e9)],
  ['world', ({ marches }) => (marches[0].leg.to = 1e12)],
])('a number in %s that play would overflow or hang on counts as damage', (name, edit) => {
  const text = earlyWith((sections) => edit(sections[name].data));
  expect(inspectSave(text).refusal).toEqual({ code: 'damaged', lost: [name] });
});

test('a march that is in the save twice counts as damage', () => {
  const text = earlyWith(({ world }) => world.data.marches.push(world.data.marches[0]));
  expect(inspectSave(text).refusal).toEqual({ code: 'damaged', lost: ['world'] });
});

test('a section that passes its schema but breaks the catch-up is found, and the rest is kept', () => {
  const text = earlyWith(({ mine }) => {
    // The job is overdue, and counting it takes the tally past its bound.
    mine.data.season.arena.jobs[0].start = 0;
    mine.data.sinceLook.dug.clay = 2 ** 49;
  });
  expect(inspectSave(text).refusal).toEqual({ code: 'damaged', lost: ['mine'] });
});

const READERS = Object.entries(TRIALS).filter(([name]) => name !== 'storedSave');

test.each(READERS)('a short fuzz of %s crashes nothing', (name, makeTrial) => {
  const outcomes = range(25).map((seed) => makeTrial(seededRandom(name, seed), corpus).run());
  expect(new Set(outcomes).size).toBeGreaterThan(1);
});
