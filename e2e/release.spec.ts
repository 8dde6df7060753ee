import { playSmoke } from '../src/tools/release/smoke';
import { singleFile } from './support/builds';
import { expect, SCREENS, test } from './support/test';

test.use({ ...SCREENS.phone, reducedMotion: 'reduce', baseURL: 'file:///' });

test('the single file plays from the disk, and needs no other file', async ({ page }) => {
  const address = await singleFile();
  const asked = new Set();
  page.on('request', (request) => asked.add(request.url().split('#')[0]));
  await page.goto(address);
  await playSmoke(page);
  expect([...asked].filter((url) => !/^(blob|data):/.test(url))).toEqual([address]);
});
