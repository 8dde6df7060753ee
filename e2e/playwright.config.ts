import { defineConfig } from '@playwright/test';
import { launchOptions } from '../src/tools/browser/launch';

const port = Number(process.env.E2E_PORT ?? 3928);
// A build and a server of their own, so that the tests can run beside `npm start`.
const site = '--outDir node_modules/.cache/e2e';

export default defineConfig({
  outputDir: '../test-results',
  reporter: 'list',
  forbidOnly: Boolean(process.env.CI),
  // A journey spends much of its time waiting. A third would starve WebGL, which runs in software.
  workers: 2,
  fullyParallel: true,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  webServer: {
    command: `npx vite build ${site} --logLevel warn && npx vite preview ${site} --port ${port} --bypass-lock`,
    cwd: '..',
    port,
    timeout: 180_000,
  },
  use: {
    baseURL: `http://localhost:${port}/`,
    // The server would otherwise pack every script again for every page.
    extraHTTPHeaders: { 'Accept-Encoding': 'identity' },
    locale: 'en-GB',
    timezoneId: 'Europe/Moscow',
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    // Storing the whole site would slow every test. Those about offline play allow it.
    serviceWorkers: 'block',
    launchOptions: launchOptions(),
  },
});
