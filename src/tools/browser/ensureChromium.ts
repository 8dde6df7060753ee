import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { messageOf } from '../messageOf';
import { installedChromium } from './launch';

function run(command: string): boolean {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(command, { shell: true, stdio: 'inherit', env }).status === 0;
}

function install(): void {
  const canUseApt = process.getuid?.() === 0 && existsSync('/usr/bin/apt-get');
  if (canUseApt) {
    console.log("No Chromium on PATH or in CHROMIUM: installing Debian's package.");
    if (
      run(
        'apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium-headless-shell',
      )
    )
      return;
  }
  console.log("No Chromium on PATH or in CHROMIUM: downloading Playwright's.");
  run('npx playwright install chromium');
}

try {
  if (!installedChromium()) install();
  const path = installedChromium();
  if (!path)
    throw new Error('Could not get Chromium. Install it, and put it on PATH or in CHROMIUM.');
  console.log(`Browser tests use ${path}`);
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
