import { expect, test } from 'vitest';
import { adaptPace, firstPace } from './pace';

const spell = (...gaps) => Array.from({ length: 8 }, () => gaps).flat();
const [smooth, jerky, powerSaving] = [spell(16.7), spell(16.7, 16.7, 50), spell(33.4)];
const after = (pace, times, gaps, wasBusy = false) =>
  Array.from({ length: times }).reduce((last) => adaptPace(last, gaps, wasBusy), pace);

test('ambient motion slows on a struggling device, and comes back when it can', () => {
  const slowed = after(firstPace(2), 9, jerky);
  expect(slowed).toMatchObject({ ambientPauseMs: 92, pixelRatio: 2 });
  expect(after(slowed, 9, smooth).ambientPauseMs).toBe(25);
});

test('a screen with a slow beat of its own is not taken for a struggling one', () => {
  const ambient = after(firstPace(2), 9, powerSaving);
  expect(after(ambient, 9, powerSaving, true)).toMatchObject({ ambientPauseMs: 25, pixelRatio: 2 });
});

test('sharpness outlasts a hiccup, and gives way to lasting jerkiness down to 1', () => {
  const hiccup = after(after(firstPace(2), 2, jerky, true), 1, smooth, true);
  expect(after(hiccup, 2, jerky, true).pixelRatio).toBe(2);
  expect(after(hiccup, 3, jerky, true).pixelRatio).toBe(1.75);
  expect(after(hiccup, 99, jerky, true).pixelRatio).toBe(1);
  expect(after(firstPace(0.8), 99, jerky, true).pixelRatio).toBe(0.8);
});
