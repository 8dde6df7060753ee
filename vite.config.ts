import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import icons from 'unplugin-icons/vite';
import { defineConfig } from 'vitest/config';
import { chunks } from './src/tools/build/chunks.ts';
import { iconModule } from './src/tools/build/iconModule.ts';
import { inlineTokens } from './src/tools/build/inlineTokens.ts';
import { leanThree } from './src/tools/build/leanThree.ts';
import { offlineSite } from './src/tools/build/offlineSite.ts';
import { oldBrowsers } from './src/tools/build/oldBrowsers.ts';
import { ONE_PAGE_MODES, onePage } from './src/tools/build/onePage.ts';
import { DEFAULT_ADDRESS } from './src/tools/serve/address.ts';

export default defineConfig(({ mode }) => ({
  base: './',
  // Routes live in the hash, so a missing file is a 404 here as on any static host.
  appType: 'mpa',
  plugins: [
    react(),
    leanThree(),
    inlineTokens(),
    oldBrowsers(mode),
    icons({ compiler: { compiler: iconModule } }),
    ONE_PAGE_MODES.some((name) => name === mode) ? onePage() : [chunks(), offlineSite()],
  ],
  resolve: { alias: { '@': fileURLToPath(new URL('src', import.meta.url)) } },
  preview: { ...DEFAULT_ADDRESS, strictPort: true },
  build: { chunkSizeWarningLimit: 800 },
  test: {
    testTimeout: 60_000,
    // The default spares a core, which on two doubles the wait.
    maxWorkers: '100%',
    experimental: { fsModuleCache: true },
    projects: [
      { extends: true, test: { name: 'rules', include: ['src/**/*.test.ts'], isolate: false } },
      {
        extends: true,
        test: {
          name: 'components',
          include: ['src/**/*.test.tsx'],
          environment: 'happy-dom',
          isolate: false,
          setupFiles: ['.storybook/vitest.setup.ts'],
        },
      },
    ],
  },
}));
