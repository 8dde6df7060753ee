import { expect as expectSoon, type Locator, type Page } from '@playwright/test';

// WebGL in software, on a busy machine, is slow to start.
const expect = expectSoon.configure({ timeout: 90_000 });

const button = (scope: Page | Locator, name: RegExp): Locator =>
  scope.getByRole('button', { name }).first();

/** Opens a screen, and waits for its control with this name and for its picture. */
export async function visit(page: Page, route: string, control: RegExp): Promise<void> {
  await page.evaluate((hash) => location.assign(hash), `#/${route}`);
  await expect(button(page, control)).toBeAttached();
  await expect(page.locator('[data-status=ready] canvas')).toBeVisible();
}

/**
 * Plays a new game that is open in English: goes to all four games, starts a journey in the forest,
 * and finds it again after a reload. It throws at whatever doesn't happen.
 */
export async function playSmoke(page: Page): Promise<void> {
  await visit(page, '', /^Farm, level 1/);
  await visit(page, 'mine', /^Clay, level/);
  await visit(page, 'world', /^Bandit Camp/);
  await visit(page, 'fishing', /^Go fishing/);

  await page.evaluate(() => location.assign('#/cards'));
  await button(page, /^Set out/).click();
  await expect(button(page, /^First fight/)).toBeAttached();
  await page.reload();
  await expect(button(page, /^First fight/)).toBeAttached();
}
