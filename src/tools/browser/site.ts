import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, preview } from 'vite';

/** Builds the site apart from `dist/`, and serves it on a free port, compressed as a host would. */
export async function withSite<Value>(work: (url: string) => Promise<Value>): Promise<Value> {
  const outDir = await mkdtemp(join(tmpdir(), 'thrice-nine-'));
  const config = { logLevel: 'warn', build: { outDir, emptyOutDir: true } } as const;
  try {
    await build(config);
    const server = await preview({ ...config, preview: { port: 0 } });
    try {
      const [url] = server.resolvedUrls?.local ?? [];
      if (!url) throw new Error('The site could not be served.');
      return await work(url);
    } finally {
      await server.close();
    }
  } finally {
    await rm(outDir, { recursive: true });
  }
}
