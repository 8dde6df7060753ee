import { restingPoint, tapAt, untilPainted, watchCommits, watchFrames } from './support/canvas';
import { expect, SCREENS, test } from './support/test';

const MOST_DRAW_CALLS = 20;

const pictureOf = (page) => page.locator('canvas').screenshot();

for (const [name, screen] of Object.entries(SCREENS)) {
  test.describe(`the town on a ${name}`, () => {
    test.use(screen);

    test('lives without React, and its hill leads to the mine', async ({ page }) => {
      const takeFrames = await watchFrames(page);
      const commits = await watchCommits(page);
      await page.goto('./');
      await untilPainted(page);
      const hill = await restingPoint(page.locator('[data-place=mine]'));

      const commitsBefore = await commits();
      await takeFrames();
      const frames = [];
      await expect.poll(async () => frames.push(...(await takeFrames()))).toBeGreaterThan(10);
      expect(Math.max(...frames)).toBeLessThanOrEqual(MOST_DRAW_CALLS);
      expect(await commits()).toBe(commitsBefore);

      const navigation = page.waitForEvent('framenavigated', (frame) =>
        frame.url().endsWith('#/mine'),
      );
      await tapAt(page, hill);
      await navigation;
    });
  });
}

test('with reduced motion the town stands still, and a focused place is outlined', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('./');
  await untilPainted(page);
  const hill = page.locator('[data-place=mine]');
  await restingPoint(hill);
  const still = await pictureOf(page);
  await page.waitForTimeout(500);
  expect((await pictureOf(page)).equals(still)).toBe(true);

  const unlit = await hill.screenshot();
  await page.getByRole('link', { name: 'Mine' }).focus();
  await expect.poll(async () => (await hill.screenshot()).equals(unlit)).toBe(false);
});
