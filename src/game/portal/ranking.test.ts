import { expect, test } from 'vitest';
import { createMemoryStorage } from '@/core/save/storage';
import { HOUR, MINUTE, SECOND } from '@/core/time/units';
import { upgradeTo } from '../scenarios/mine';
import { launch, onFakePortal, onServer, pass } from './testing/host';

onFakePortal();

test('the board gets a guest’s best level on signing in, and each better one after a fault', async () => {
  const visit = await launch();
  upgradeTo(visit, 3);
  await pass(MINUTE);
  await visit.account.signIn();
  expect(await visit.standings()).toEqual([{ rank: 1, name: 'ivan', score: 3, isOwn: true }]);
  visit.fake.faults.setScore = 'hang';
  upgradeTo(visit, 6);
  await pass(10 * SECOND);
  visit.fake.faults.setScore = undefined;
  await pass(MINUTE);
  expect(onServer('ivan').score).toBe(6);
});

test('the board gets nothing from a save that the developer panel has touched', async () => {
  const visit = await launch(createMemoryStorage(), { player: 'ivan' });
  visit.game.developer.skip(HOUR);
  upgradeTo(visit, 3);
  await pass(MINUTE);
  expect(await visit.standings()).toEqual([]);
});
