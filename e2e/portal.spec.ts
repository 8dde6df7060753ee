import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { AD_PACK, PAID_PACK_COINS } from '../src/features/mine/content/packs';
import { recordOfSave } from '../src/game/portal/cloudRecord';
import { createSandbox } from '../src/game/sandbox';
import { play, upgradeTo } from '../src/game/scenarios/mine';
import { createFakeServer, userOf } from '../src/platform/yandex/fake/server';
import { SITE, unpackedArchive } from './support/builds';
import { fire, portalState, test, watchSound, withFake } from './support/portalHost';
import { savedSection, startFrom } from './support/save';
import { button, expect, SCREENS } from './support/test';

const savedCoins = async (page) => (await savedSection(page, 'mine')).coins;
const onPortal = (page) => expect.poll(() => portalState(page));

function minerOfLevel(level) {
  const sandbox = createSandbox();
  upgradeTo(sandbox, level);
  play(sandbox, { type: 'skipTutorial' });
  return sandbox;
}

test.use({ reducedMotion: 'reduce' });

test.describe('with the SDK', () => {
  test.use(SCREENS.phone);

  test('an ad and a purchase that is cut short each pay once, in silence', async ({ page }) => {
    const sound = await watchSound(page);
    await startFrom(page, minerOfLevel(2));
    await withFake(page, { lang: 'kk' });
    await page.goto('/#/mine');
    await expect(page).toHaveTitle('Тридевятое');
    await onPortal(page).toMatchObject({ isPlaying: true });
    const { earned } = await savedCoins(page);

    await button(page, 'Меняльная лавка').tap();
    await onPortal(page).toMatchObject({ isPlaying: false });
    await expect.poll(sound).toBe('running');
    await page.evaluate(() => dispatchEvent(new Event('blur')));
    await expect.poll(sound).toBe('suspended');
    await page.evaluate(() => dispatchEvent(new Event('focus')));
    await expect.poll(sound).toBe('running');

    await button(page, '+100 за рекламу').tap();
    await fire(page, 'game_api_pause', 'onOpen', 'onClose', 'onRewarded', 'onRewarded');
    await expect.poll(sound).toBe('suspended');
    await expect(page.getByRole('dialog', { name: 'Пауза' })).toBeVisible();
    await fire(page, 'game_api_resume');
    await expect.poll(sound).toBe('running');
    await expect(page.getByText('Снова через')).toBeVisible();

    await page.evaluate(() => (window.YaGames.faults.purchase = 'loseAnswer'));
    await button(page, '29 TST').tap();
    await onPortal(page).toMatchObject({ users: { guest: { purchases: [{}] } }, breaches: [] });
    await page.reload();
    await expect(page.getByText('Покупка доставлена').first()).toBeVisible();
    await onPortal(page).toMatchObject({ users: { guest: { purchases: [] } }, breaches: [] });
    expect(await savedCoins(page)).toEqual({
      earned: earned + AD_PACK.coins,
      bought: PAID_PACK_COINS.coins_purse,
    });
  });

  test('the player chooses between two games, and the chosen one is ranked', async ({ page }) => {
    const server = createFakeServer();
    const record = recordOfSave(minerOfLevel(5).game.save.print(), { desktop: 3 });
    userOf(server, 'ivan').data = JSON.stringify({ record });
    await startFrom(page, minerOfLevel(2));
    await withFake(page, { server, player: 'ivan' });
    await page.goto('/#/mine');

    await expect(page.getByRole('dialog', { name: 'Which game goes on?' })).toBeVisible();
    expect((await portalState(page)).calls).not.toContain('setData');
    await Promise.all([page.waitForEvent('load'), button(page, 'Take the cloud’s').tap()]);
    await button(page, 'The season ends in').tap();
    await expect(page.getByRole('list', { name: 'Best miners' })).toHaveText(/1.*You.*Level\s5/);
    expect((await portalState(page)).breaches).toEqual([]);
  });
});

test.describe('in a browser that is too old', () => {
  test.use({ expectedComplaint: /SyntaxError/ });

  const lackAMethod = (page) => page.addInitScript(() => delete Array.prototype.toSorted);
  const failToParse = (page) =>
    page.route('/', async (route) => {
      const html = await (await route.fetch()).text();
      const body = html.replace(/<script type="module"[^>]*>/, '$& @@');
      await route.fulfill({ body, contentType: 'text/html' });
    });

  for (const age of [lackAMethod, failToParse]) {
    test(`a notice in both languages takes the loader’s place: ${age.name}`, async ({ page }) => {
      await age(page);
      await page.goto('/');
      await expect(page.getByRole('alert')).toContainText(/слишком стар.*too old/s);
      await onPortal(page).toMatchObject({ calls: ['init', 'ready'] });
      expect(await page.evaluate(() => localStorage.length)).toBe(0);
    });
  }
});

test.describe('with no SDK', () => {
  test.use({
    hasSdk: false,
    viewport: { width: 1100, height: 400 },
    expectedComplaint: /404|without the portal/,
  });

  test('the archive plays stand-alone, and keeps the portal’s rules', async ({ page }) => {
    await startFrom(page, minerOfLevel(2));
    await page.goto('/?dev#/mine');
    await button(page, 'Coin shop').click();
    await expect(page.getByRole('dialog')).toContainText('Today’s gift');
    await expect(page.getByRole('dialog')).not.toContainText(/for an ad|merchants/);
    expect(await page.content()).not.toContain('developer.warning');
    await expect(page.getByRole('button', { name: 'Developer', includeHidden: true })).toHaveCount(
      0,
    );

    expect(await page.locator('#root').boundingBox()).toEqual({
      x: 150,
      y: 0,
      width: 800,
      height: 400,
    });
    const isMenuAllowed = await page.evaluate(() =>
      document.body.dispatchEvent(
        new PointerEvent('contextmenu', { bubbles: true, cancelable: true }),
      ),
    );
    expect(isMenuAllowed).toBe(false);
  });
});

test('only the portal’s build holds code for the SDK', async () => {
  const usesSdk = async (path) =>
    /YaGames|LoadingAPI/.test(await readFile(join(SITE, path), 'utf8'));
  const scripts = (await readdir(join(SITE, 'assets'))).filter((name) => name.endsWith('.js'));
  const uses = await Promise.all(scripts.map((name) => usesSdk(join('assets', name))));
  expect(new Set(uses)).toEqual(new Set([false]));
  expect(await usesSdk(await unpackedArchive())).toBe(true);
});
