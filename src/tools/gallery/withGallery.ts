import { execFile } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { serve } from '../serve/server';

const STORYBOOK = 'node_modules/storybook/dist/bin/dispatcher.js';

/** Builds Storybook, and serves it on a free port. */
export async function withGallery<Value>(work: (url: string) => Promise<Value>): Promise<Value> {
  const folder = await mkdtemp(join(tmpdir(), 'thrice-nine-stories-'));
  try {
    const build = [STORYBOOK, 'build', '--quiet', '--output-dir', folder];
    await promisify(execFile)(process.execPath, build);
    const { url, close } = await serve(folder, { host: '127.0.0.1', port: 0 });
    return await work(url).finally(close);
  } finally {
    await rm(folder, { recursive: true });
  }
}
