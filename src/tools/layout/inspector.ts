import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { build } from 'vite';
import * as v from 'valibot';

const ENTRY = fileURLToPath(new URL('inPage/faults.ts', import.meta.url));
const Built = v.tuple([v.object({ output: v.tuple([v.object({ code: v.string() })]) })]);

export type Inspect = (page: Page) => Promise<string[]>;

/** Bundles the search for faults of layout, which runs in the page, into a function to call from Node. */
export async function createInspector(): Promise<Inspect> {
  const built = await build({
    configFile: false,
    logLevel: 'warn',
    build: { write: false, lib: { entry: ENTRY, formats: ['iife'], name: 'layout' } },
  });
  const { code } = v.parse(Built, built)[0].output[0];
  return (page) => page.evaluate(`(() => { ${code}; return layout.findFaults(); })()`);
}
