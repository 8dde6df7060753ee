import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { runCommand } from './command';
import { readRequest } from './request';

const root = mkdtempSync(join(tmpdir(), 'serve-'));
const site = join(root, 'dist');
mkdirSync(site);
writeFileSync(join(site, 'index.html'), 'The game');
writeFileSync(join(site, 'sw.js'), '');
writeFileSync(join(root, 'beside.txt'), 'Not the game');
afterAll(() => rmSync(root, { recursive: true }));

async function start() {
  const { served, text } = await runCommand(site, ['--port', '0']);
  onTestFinished(served.close);
  return { url: served.url, text };
}

test('the default address never changes, since saves belong to it', () => {
  expect(readRequest([])).toEqual({ host: 'localhost', port: 3927 });
});

test('it prints its address, and serves the site there', async () => {
  const { url, text } = await start();
  expect(text).toContain(url);
  expect(await (await fetch(`${url}?lang=ru`)).text()).toBe('The game');
  const { headers } = await fetch(`${url}sw.js`);
  expect(headers.get('content-type')).toMatch(/javascript/);
  expect(headers.get('cache-control')).toBe('no-cache');
});

test.each(['missing.js', '..%2Fbeside.txt', '%', '%00'])('/%s is not found', async (path) => {
  const { url } = await start();
  expect((await fetch(url + path)).status).toBe(404);
});

test('a taken port is refused, with what to do', async () => {
  const { port } = new URL((await start()).url);
  expect(await runCommand(site, ['--port', port])).toEqual({
    exitCode: 1,
    text: expect.stringMatching(new RegExp(`^Port ${port} is already in use.*--port`, 's')),
  });
});

test('a folder with no game is refused', async () => {
  expect(await runCommand(root, ['--port', '0'])).toEqual({
    exitCode: 1,
    text: expect.stringContaining('no built game'),
  });
});

test('--help names every flag, and serves nothing', async () => {
  expect(await runCommand(site, ['--help'])).toEqual({
    exitCode: 0,
    text: expect.stringMatching(/--port.*--host.*--help/s),
  });
});

test.each([
  [['--port', 'abc'], 'not "abc"'],
  [['--port', '65536'], 'not "65536"'],
  [['--port=-1'], 'not "-1"'],
  [['--port', '80.5'], 'not "80.5"'],
  [['--port'], '--port'],
  [['--host='], 'not ""'],
  [['--host', 'http://localhost/'], 'not "http://localhost/"'],
  [['--fast'], '--fast'],
  [['8080'], '8080'],
])('%j is refused with its reason and the usage', async (args, reason) => {
  const { exitCode, text } = await runCommand(site, args);
  const [firstLine] = text.split('\n');
  expect([exitCode, firstLine]).toEqual([2, expect.stringContaining(reason)]);
  expect(text).toContain('Usage: thrice-nine');
});
