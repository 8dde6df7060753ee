import { expect, test } from 'vitest';
import { createMemoryStorage } from '@/core/save/storage';
import { MINUTE } from '@/core/time/units';
import {
  coinsInCloud,
  launch,
  onFakePortal,
  onServer,
  pass,
  TURN,
  visitAndEarn,
} from './testing/host';

onFakePortal();

test('signing in takes the guest’s game to an account that has none', async () => {
  const visit = await launch();
  await visit.earn(10);
  await visit.account.signIn();
  await pass(TURN);
  expect([visit.status().kind, coinsInCloud('ivan').earned]).toEqual(['syncing', 10]);
});

test('signing in asks if the account has a game of its own', async () => {
  await visitAndEarn(createMemoryStorage(), 500, { player: 'ivan' });
  const visit = await launch();
  await visit.account.signIn();
  await visit.earn(1);
  expect([visit.status().kind, coinsInCloud('ivan').earned]).toEqual(['conflict', 500]);
});

test('the save chosen in the portal’s dialog stands, even if it is an older one', async () => {
  const visit = await launch(createMemoryStorage(), { player: 'ivan' });
  await visit.earn(1);
  const older = onServer('ivan').data;
  await visit.earn(10);
  visit.fake.fire('ACCOUNT_SELECTION_DIALOG_OPENED');
  onServer('ivan').data = older;
  await visit.earn(100);
  visit.fake.fire('ACCOUNT_SELECTION_DIALOG_CLOSED');
  await pass(MINUTE);
  expect([visit.status().kind, coinsInCloud('ivan').earned]).toEqual(['conflict', 1]);
});
