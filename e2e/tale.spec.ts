import { HOUR, SECOND } from '../src/core/time/units';
import { tapOnCanvas, untilPainted } from './support/canvas';
import { expect, SCREENS, test } from './support/test';

const OPENED_AT = Date.UTC(2026, 5, 1, 9);

const button = (scope, name) => scope.getByRole('button', { name, exact: true }).first();

test.use({ ...SCREENS.phone, contextOptions: { reducedMotion: 'reduce' } });

test('the cat leads a newcomer from game to game, and greets him when he comes back', async ({
  page,
}) => {
  await page.clock.setFixedTime(OPENED_AT);
  await page.goto('?seed=journey');
  const head = page.getByRole('complementary');
  const book = page.getByRole('dialog', { name: 'The Learned Cat' });
  const row = (text) => book.getByRole('listitem').filter({ hasText: text });
  const counters = page.locator('[data-stock]');

  await test.step('the town has one suggestion, and no counters yet', async () => {
    await expect(head).toContainText('Dig ore in the mine');
    await expect(page.getByRole('link', { name: 'Mine' })).toBeVisible();
    await expect(counters).toHaveCount(0);
    await button(head, 'Go').tap();
    await expect(page.getByText('Now showing: Mine.')).toBeAttached();
  });

  await test.step('dig, and take the reward without leaving the mine', async () => {
    await expect(page.getByText('Tap the ore that I point at')).toBeVisible();
    await untilPainted(page);
    await tapOnCanvas(button(page, /^Clay, level/));
    await button(page.getByRole('dialog'), 'Mine').tap();
    await page.clock.setFixedTime(OPENED_AT + 10 * SECOND);
    await button(head, /Take your reward/).tap();
    await button(row('Dig ore'), 'Take').tap();
    await button(row('Send out a march'), 'Go').tap();
  });

  await test.step('march, with the army’s time in the strip while fishing', async () => {
    await expect(page.getByText('Tap the camp that I point at')).toBeVisible();
    await untilPainted(page);
    await tapOnCanvas(button(page, /^Bandit Camp/));
    await button(page.getByRole('dialog'), 'March').tap();
    await button(head, /Take your reward/).tap();
    await button(row('Send out a march'), 'Take').tap();
    await button(row('Catch a fish'), 'Go').tap();
    await button(page, 'Go fishing').tap();
    await expect(head).toContainText('Catch a fish');
    await expect(head.getByRole('timer')).toHaveText(/^\d+\ss$/);
  });

  await test.step('skip the catch, and go on to the forest', async () => {
    for (const target of await head.getByRole('button').all())
      expect((await target.boundingBox())?.height).toBeGreaterThanOrEqual(44);
    await expect(button(head, 'Kingdom')).toHaveAccessibleDescription(/Town: all is quiet/);
    await button(head, /Catch a fish/).tap();
    await button(book, 'Skip this step').tap();
    await expect(row('Win a forest fight')).toBeInViewport({ ratio: 1 });
    await button(row('Win a forest fight'), 'Go').tap();
    await expect(page.getByRole('heading', { level: 1 })).toContainText('Dark Forest');
  });

  await test.step('one summary leads on to the army’s own report', async () => {
    await page.clock.setFixedTime(OPENED_AT + 2 * HOUR);
    const summary = page.getByRole('dialog', { name: 'Welcome back' });
    await expect(summary).toContainText('Battles won: 1');
    await button(summary, 'Go: Town').tap();
    await expect(page.getByRole('dialog', { name: 'The army has returned' })).toBeVisible();
    await expect(counters).toHaveCount(5);
  });
});
