import { parseArgs } from 'node:util';
import type { Browser } from '@playwright/test';
import { withBrowser } from '../browser/launch';
import { runCommand } from '../runCommand';
import { withGallery } from './gallery';
import { faultsOfStory, openStories } from './stories';

const USAGE = `Usage: npm run axe -- [WORD…]

Plays every story in Chromium, on a phone's screen, and prints what axe finds at its end.
With words, only the stories whose file's path holds one of them, such as features/mine.`;

async function sweep(browser: Browser, gallery: string, words: readonly string[]): Promise<void> {
  const page = await browser.newPage({
    viewport: { width: 390, height: 844 },
    reducedMotion: 'reduce',
  });
  const stories = await openStories(page, gallery, 'ru', words);
  if (stories.length === 0) throw new Error(`No story's path holds ${words.join(' or ')}.`);
  let faulty = 0;
  for (const story of stories) {
    const faults = await faultsOfStory(page, story);
    if (faults.length === 0) continue;
    faulty++;
    console.log([story, ...faults].join('\n  '));
  }
  console.log(`${stories.length} stories, ${faulty} with faults`);
  if (faulty > 0) process.exitCode = 1;
}

function readRequest(): readonly string[] | 'help' {
  const options = { help: { type: 'boolean' } } as const;
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  return values.help ? 'help' : positionals;
}

await runCommand({
  usage: USAGE,
  readRequest,
  run: (words) => withGallery((url) => withBrowser((browser) => sweep(browser, url, words))),
});
