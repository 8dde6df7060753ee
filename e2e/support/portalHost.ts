import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join, resolve } from 'node:path';
import { build } from 'vite';
import { SITE, unpackedArchive } from './builds';
import { test as base } from './test';

async function bundleFakeSdk() {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'warn',
    resolve: { alias: { '@': resolve('src') } },
    build: {
      write: false,
      lib: { entry: 'e2e/support/fakeSdkScript.ts', formats: ['iife'], name: 'sdk' },
    },
  });
  return output[0].code;
}

/** Journeys on a local stand-in for the portal: the unpacked archive, and the fake as its `/sdk.js`. */
export const test = base.extend({
  hasSdk: [true, { option: true }],
  baseURL: async ({ hasSdk }, provide) => {
    const files = {
      '/': ['text/html', await readFile(join(SITE, await unpackedArchive()))],
      '/sdk.js': hasSdk && ['text/javascript', await bundleFakeSdk()],
    };
    const server = createServer(({ url }, response) => {
      const file = files[url.split('?')[0]];
      if (file) response.writeHead(200, { 'content-type': file[0] }).end(file[1]);
      else response.writeHead(404).end();
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    await provide(`http://127.0.0.1:${server.address().port}/`);
    server.close().closeAllConnections();
  },
});

export const withFake = (page, options) =>
  page.addInitScript((given) => (window.fakeOptions = given), options);

export const fire = (page, ...happenings) =>
  page.evaluate((all) => window.YaGames.fire(...all), happenings);

/** What the fake portal knows now. */
export const portalState = (page) =>
  page.evaluate(() => {
    const { calls, breaches, server, isPlaying } = window.YaGames;
    return { calls, breaches, users: server.users, isPlaying: isPlaying() };
  });

/** The result tells whether the game's sound is `running` or `suspended`. */
export async function watchSound(page) {
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor(options) {
        super(options);
        window.sound = this;
      }
    };
  });
  return () => page.evaluate(() => window.sound?.state);
}
