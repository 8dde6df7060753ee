import { createSandbox } from '../src/game/sandbox';
import { busyKingdom } from '../src/game/scenarios/busyKingdom';
import { addProbe, MOST_DRAW_CALLS, takeFrames } from '../src/tools/bench/probe';
import {
  paintedKilobytes,
  SCRIPT_BUDGETS_KB,
  shellKilobytes,
} from '../src/tools/bench/scriptSizes';
import { holdGame, nameOf, ROUTES } from '../src/tools/bench/visit';
import { expect, SCREENS, test } from './support/test';

// Russian, because its text is the longer.
test.use({ ...SCREENS.phone, locale: 'ru-RU', reducedMotion: 'reduce' });

test('the shell responds within its budget of script', async ({ page, baseURL }) => {
  expect(await shellKilobytes(page, baseURL)).toBeLessThanOrEqual(SCRIPT_BUDGETS_KB.shell);
});

test.describe('in a busy kingdom', () => {
  const busy = createSandbox();
  test.beforeAll(() => busyKingdom(busy));

  for (const route of ROUTES) {
    test(`the ${nameOf(route)} screen is painted within its budgets of script and draw calls`, async ({
      page,
    }) => {
      await addProbe(page);
      await holdGame(page.context(), busy);
      const budget = route ? SCRIPT_BUDGETS_KB.screen : SCRIPT_BUDGETS_KB.town;
      expect(await paintedKilobytes(page, `#/${route}`)).toBeLessThanOrEqual(budget);
      const calls = Math.max(...(await takeFrames(page)).map(({ drawCalls }) => drawCalls));
      expect(calls).toBeGreaterThan(0);
      expect(calls).toBeLessThanOrEqual(MOST_DRAW_CALLS);
    });
  }
});
