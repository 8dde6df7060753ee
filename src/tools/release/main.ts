import { createHash } from 'node:crypto';
import { readFile, rm } from 'node:fs/promises';
import { packPortalArchive, packSingleFile } from './pack';

const FOLDER = 'release';

async function describe(path: string): Promise<string> {
  const contents = await readFile(path);
  const checksum = createHash('sha256').update(contents).digest('hex');
  return `${path}\n  ${contents.length.toLocaleString('en')} bytes, SHA-256 ${checksum}`;
}

try {
  await rm(FOLDER, { recursive: true, force: true });
  console.log(await describe(await packSingleFile(FOLDER)));
  console.log(await describe(await packPortalArchive(FOLDER)));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
