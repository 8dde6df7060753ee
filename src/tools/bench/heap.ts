import type { Page } from '@playwright/test';

/** V8 lists every node's fields one after another, and names them once. */
interface Snapshot {
  readonly snapshot: {
    readonly meta: { readonly node_fields: string[]; readonly node_types: [string[]] };
  };
  readonly nodes: readonly number[];
}

function codeBytesIn({ snapshot: { meta }, nodes }: Snapshot): number {
  const type = meta.node_fields.indexOf('type');
  const size = meta.node_fields.indexOf('self_size');
  const code = meta.node_types[0].indexOf('code');
  let bytes = 0;
  for (let node = 0; node < nodes.length; node += meta.node_fields.length)
    if (nodes[node + type] === code) bytes += nodes[node + size] ?? 0;
  return bytes;
}

/** The bytes in use after a garbage collection, and how many of them are code that V8 has compiled. */
export async function heapOf(page: Page): Promise<Record<'heap' | 'code', number>> {
  await page.requestGC();
  const session = await page.context().newCDPSession(page);
  const { usedSize: heap } = await session.send('Runtime.getHeapUsage');
  const chunks: string[] = [];
  session.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => chunks.push(chunk));
  await session.send('HeapProfiler.takeHeapSnapshot');
  await session.detach();
  return { heap, code: codeBytesIn(JSON.parse(chunks.join('')) as Snapshot) };
}
