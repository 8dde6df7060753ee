import { createHash } from 'node:crypto';
import { readFile, rm } from 'node:fs/promises';
import { installedChromium, withBrowser } from '../browser/launch';
import { messageOf } from '../messageOf';
import { packPortalArchive, packSingleFile } from './pack';
import { playArchive, playSingleFile } from './playRelease';

const FOLDER = 'release';

async function describe(path: string): Promise<string> {
  const contents = await readFile(path);
  const checksum = createHash('sha256').update(contents).digest('hex');
  return `${path}\n  ${contents.length.toLocaleString('en')} bytes, SHA-256 ${checksum}`;
}

try {
  await rm(FOLDER, { recursive: true, force: true });
  const singleFile = await packSingleFile(FOLDER);
  console.log(await describe(singleFile));
  const archive = await packPortalArchive(FOLDER);
  console.log(await describe(archive));

  if (installedChromium()) {
    await withBrowser(async (browser) => {
      await playSingleFile(browser, singleFile);
      await playArchive(browser, archive);
    });
    console.log('Both were checked, and played in Chromium.');
  } else {
    console.warn('Both were checked, but not played: there is no Chromium on PATH or in CHROMIUM.');
  }
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
