import { parseArgs } from 'node:util';
import type { Browser, Page } from '@playwright/test';
import { withBrowser } from '../browser/launch';
import { reportFaults } from '../gallery/report';
import { openStories, playStory } from '../gallery/stories';
import { withGallery } from '../gallery/withGallery';
import { runCommand } from '../runCommand';

const USAGE = `Usage: npm run axe -- [WORD…]

Plays every story in Chromium, on a phone's screen, and prints what axe finds at its end.
With words, only the stories whose file's path holds one of them, such as features/mine.`;

async function faultsOf(page: Page, story: string): Promise<string[]> {
  const { failures, violations } = await playStory(page, story);
  const found = violations?.map(
    ({ id, help, nodes }) => `${id} ×${nodes.length}: ${help}\n    ${nodes[0]?.html.slice(0, 200)}`,
  );
  return [...failures, ...(found ?? ['axe did not run'])];
}

async function sweep(browser: Browser, gallery: string, words: readonly string[]): Promise<void> {
  const page = await browser.newPage({
    viewport: { width: 390, height: 844 },
    reducedMotion: 'reduce',
  });
  const stories = await openStories(page, gallery, { language: 'ru', words, withAxe: true });
  await reportFaults(stories, (story) => faultsOf(page, story));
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
