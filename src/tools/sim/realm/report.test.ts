import { expect, it } from 'vitest';
import { runCommand } from '../command';
import { REPORTS } from '../reports';
import { playRealm } from './playRealm';
import { firstCampSeconds, leastCampProfit, recoveryHours } from './trials';

it('the bot meets the pacing on one seed', () => {
  const { thirdLevelCampHours, castleDays } = playRealm('test');
  expect(firstCampSeconds('test')).toBeLessThanOrEqual(180);
  expect(leastCampProfit('test')).toBeGreaterThan(0);
  expect(recoveryHours('test')).toBeLessThan(48);
  expect(thirdLevelCampHours).toBeLessThan(24);
  expect(castleDays).toBeGreaterThanOrEqual(7);
  expect(castleDays).toBeLessThanOrEqual(14);
});

it('the world report lists every place with its garrison', () => {
  const { exitCode, text } = runCommand(REPORTS, ['world', '--seed', '🐉', '--json'], () => {});
  const { places } = JSON.parse(text);
  const counts = ['castle', 'home', 'town', 'camp'].map(
    (kind) => places.filter((place) => place.kind === kind).length,
  );
  expect([exitCode, counts]).toEqual([0, [1, 1, 20, 12]]);
  expect(places[0]).toMatchObject({ id: 'castle', level: 1, garrison: [160, 120, 80, 40] });
});
