import { expect, test } from 'vitest';
import { runCommand } from './command';

const reports = {
  echo: {
    about: 'says what it was given',
    run: ({ runs = 3, seed }) => ({
      figures: [{ name: 'Runs', value: runs, least: 2, most: 5 }],
      json: { runs, seed },
    }),
  },
};

const run = (...args) => runCommand(reports, args, () => {});

test('a figure in its range passes, and one outside it fails the command', () => {
  expect(run('echo')).toEqual({
    exitCode: 0,
    text: 'Figure  Value  Range   Verdict\nRuns        3  2 to 5  ok',
  });
  expect(run('echo', '--runs', '6')).toEqual({
    exitCode: 1,
    text: expect.stringContaining('MISSED'),
  });
});

test('--json prints one object, with the options applied', () => {
  expect(JSON.parse(run('echo', '--json', '--seed', 'Яга', '--runs', '4').text)).toEqual({
    runs: 4,
    seed: 'Яга',
  });
});

test.each([
  [[], 'Name a report'],
  [['toString'], 'no report named "toString"'],
  [['echo', '--runs', '0'], 'not "0"'],
  [['echo', '--runs', '1.5'], 'not "1.5"'],
  [['echo', '--fast'], '--fast'],
])('%j is refused with its reason and the list of reports', (args, reason) => {
  const { exitCode, text } = run(...args);
  expect(exitCode).toBe(2);
  expect(text).toContain(reason);
  expect(text).toContain('says what it was given');
});
