import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sum } from '@/core/collections';
import { seededRandom } from '@/core/random';
import { composeVerse } from './melody';
import { sing } from './song';
import { semitonesOf } from './style';
import { STYLES } from './styles';

const barsOf = (style, seed, count) => {
  const song = sing(style, seededRandom(seed));
  return Array.from({ length: count }, () => song.next().value);
};

test('a degree is counted through the mode, also below the tonic and past the octave', () => {
  const degrees = [-1, 0, 2, 6, 7, 9];
  expect(degrees.map((degree) => semitonesOf({ mode: 'dorian', tonic: 0 }, degree))).toEqual([
    -2, 0, 3, 10, 12, 15,
  ]);
});

test('each place has a mode and a singer of its own', () => {
  const styles = Object.values(STYLES);
  expect(new Set(styles.map(({ mode }) => mode)).size).toBe(5);
  expect(new Set(styles.map(({ singer }) => singer)).size).toBe(5);
});

describe.each(Object.entries(STYLES))('the music of %s', (_, style) => {
  test('fills each sung bar, and comes home to the tonic', () => {
    fc.assert(
      fc.property(fc.integer(), (seed) => {
        const sung = composeVerse(style, seededRandom(seed)).filter(
          ({ notes }) => notes.length > 0,
        );
        for (const { notes } of sung)
          expect(sum(notes.map(({ beats }) => beats))).toBe(style.beatsABar);
        expect(sung.at(-1).notes.at(-1).degree).toBe(0);
      }),
      { seed: 1, numRuns: 20 },
    );
  });

  test('starts every voice within its bar, quietly and where a phone can play it', () => {
    for (const { voices, length } of barsOf(style, 'quiet', 40))
      for (const { delay, level, pitch } of voices) {
        expect(delay).toBeLessThan(length);
        expect(level).toBeLessThanOrEqual(0.2);
        expect(pitch).toBeGreaterThan(120);
        expect(pitch).toBeLessThan(4000);
      }
  });

  test('has a new tune in each verse', () => {
    const bars = barsOf(style, 'verses', 40);
    expect(bars.slice(20)).not.toEqual(bars.slice(0, 20));
  });
});
