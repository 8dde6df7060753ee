import type { Page } from '@playwright/test';
import * as v from 'valibot';
import type { Language } from '@/core/language';

const Index = v.object({
  entries: v.record(v.string(), v.object({ id: v.string(), importPath: v.string() })),
});

const Violation = v.object({
  id: v.string(),
  help: v.string(),
  nodes: v.array(v.object({ html: v.string() })),
});

/** What Storybook says of a story that has ended. Its a11y add-on has run axe by then. */
const Ending = v.object({
  status: v.string(),
  thrown: v.optional(v.string()),
  result: v.optional(v.object({ violations: v.optional(v.array(Violation)) })),
});

interface Channel {
  emit(event: string, payload: object): void;
  on(event: 'storyFinished', listener: (payload: Finished) => void): void;
  on(event: 'playFunctionThrewException', listener: (error: Error) => void): void;
}

interface Finished {
  readonly storyId: string;
  readonly status: string;
  readonly reporters: readonly { readonly type: string; readonly result: unknown }[];
}

const PATIENCE_MS = 60_000;

/** Opens the page that shows stories, and lists those whose file's path holds one of the words. */
export async function openStories(
  page: Page,
  gallery: string,
  language: Language,
  words: readonly string[],
): Promise<string[]> {
  const response = await page.request.get(new URL('index.json', gallery).href);
  const stories = Object.values(v.parse(Index, await response.json()).entries);
  // An address that names no story loses its globals.
  const query = `id=${stories.at(-1)?.id ?? ''}&globals=language:${language}`;
  await page.goto(new URL(`iframe.html?${query}`, gallery).href);
  return stories
    .filter(({ importPath }) => words.length === 0 || words.some((it) => importPath.includes(it)))
    .map(({ id }) => id);
}

/** Testing Library follows its message with the whole page. */
const gistOf = (message: string): string => message.replaceAll(/\s+/g, ' ').slice(0, 200);

/** Plays a story to its end, and words each fault found there. */
export async function faultsOfStory(page: Page, id: string): Promise<string[]> {
  const ending = await page.evaluate(
    ({ storyId, patience }) =>
      new Promise((resolve) => {
        const channel = Reflect.get(window, '__STORYBOOK_ADDONS_CHANNEL__') as Channel;
        setTimeout(resolve, patience, { status: 'no end' });
        // Storybook calls a story a success even when its play has thrown.
        let thrown: string | undefined;
        channel.on('playFunctionThrewException', ({ message }) => (thrown = message));
        channel.on('storyFinished', ({ storyId: finished, status, reporters }) => {
          const result = reporters.find(({ type }) => type === 'a11y')?.result;
          if (finished === storyId) resolve({ status, thrown, result });
        });
        channel.emit('setCurrentStory', { storyId, viewMode: 'story' });
      }),
    { storyId: id, patience: PATIENCE_MS },
  );
  const { status, thrown, result } = v.parse(Ending, ending);
  if (!result?.violations) return [`axe did not run (${status})`];
  return [
    ...(thrown === undefined ? [] : [`the play threw: ${gistOf(thrown)}`]),
    ...(status === 'success' ? [] : ['the story failed']),
    ...result.violations.map(
      ({ id: rule, help, nodes }) =>
        `${rule} ×${nodes.length}: ${help}\n    ${nodes[0]?.html.slice(0, 200)}`,
    ),
  ];
}
