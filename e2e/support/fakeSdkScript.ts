import { createFakeSdk } from '../../src/platform/yandex/fake/fakeSdk';

// What the tests serve as /sdk.js. The fake's server outlives a reload in the session's storage.
const server = JSON.parse(sessionStorage.getItem('fakeServer')) ?? undefined;
window.YaGames = createFakeSdk({ ...window.fakeOptions, ...(server && { server }) });
addEventListener('pagehide', () =>
  sessionStorage.setItem('fakeServer', JSON.stringify(window.YaGames.server)),
);
