import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '@/core/time/units';
import { text as english } from '../text/en';
import { text as russian } from '../text/ru';
import { createFormat } from './format';

const en = createFormat('en', english.units);
const ru = createFormat('ru', russian.units);

test.each([
  [0, '0\u00a0s', '0\u00a0s'],
  [1, '1\u00a0s', '1\u00a0s'],
  [59_001, '1\u00a0min 00\u00a0s', '1\u00a0min'],
  [HOUR + 5 * MINUTE + 10 * SECOND, '1\u00a0h 05\u00a0min 10\u00a0s', '1\u00a0h'],
  [2 * DAY + 3 * HOUR + 5 * MINUTE + 10 * SECOND, '2\u00a0d 03\u00a0h 05\u00a0min', '2\u00a0d'],
])('%i ms is "%s", or "%s" for short', (milliseconds, full, short) => {
  expect(en.duration(milliseconds)).toBe(full);
  expect(en.shortDuration(milliseconds)).toBe(short);
});

test('Russian has its own units, spaces and comma', () => {
  expect(ru.duration(HOUR + 5 * MINUTE + 10 * SECOND)).toBe('1\u00a0ч 05\u00a0мин 10\u00a0с');
  expect(ru.number(12_345.5)).toBe('12\u00A0345,5');
  expect(ru.compact(12_345)).toBe('12,3\u00A0тыс.');
  expect(ru.percent(0.25)).toBe('25\u00A0%');
});

test.each([
  [9999.9, '9,999'],
  [10_000, '10K'],
  [999_999, '999K'],
  [1_299_999, '1.29M'],
])('%d is compactly "%s", never more than it is', (value, text) => {
  expect(en.compact(value)).toBe(text);
});

test('a date has its day, month and time', () => {
  expect(ru.date(new Date(2026, 4, 9, 14, 5).getTime())).toMatch(/^9 мая.* 14:05$/);
});

test('no number is shown negative, infinite or as NaN', () => {
  const anyNumber = fc.oneof(fc.double(), fc.constantFrom(NaN, -0, Infinity, -Infinity));
  fc.assert(
    fc.property(anyNumber, (value) => {
      for (const show of Object.values(en)) expect(show(value)).not.toMatch(/-|NaN|∞|Infinity/);
    }),
    { seed: 39 },
  );
});
