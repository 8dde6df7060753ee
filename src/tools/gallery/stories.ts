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

interface Showing {
  readonly language: Language;
  /** Only the stories whose file's path holds one of them, if any are given. */
  readonly words: readonly string[];
  readonly withAxe: boolean;
}

/** Opens the page that shows stories, and lists them. */
export async function openStories(
  page: Page,
  gallery: string,
  { language, words, withAxe }: Showing,
): Promise<string[]> {
  const response = await page.request.get(new URL('index.json', gallery).href);
  const stories = Object.values(v.parse(Index, await response.json()).entries);
  const globals = `language:${language};a11y.manual:!${!withAxe}`;
  // An address that names no story loses its globals.
  const query = `id=${stories.at(-1)?.id ?? ''}&globals=${globals}`;
  await page.goto(new URL(`iframe.html?${query}`, gallery).href);
  const chosen = stories.filter(
    ({ importPath }) => words.length === 0 || words.some((it) => importPath.includes(it)),
  );
  if (chosen.length === 0) throw new Error(`No story's path holds ${words.join(' or ')}.`);
  return chosen.map(({ id }) => id);
}

/** Testing Library follows its message with the whole page. */
const gistOf = (message: string): string => message.replaceAll(/\s+/g, ' ').slice(0, 200);

interface Played {
  readonly failures: readonly string[];
  /** Missing if axe did not run. */
  readonly violations?: readonly v.InferOutput<typeof Violation>[];
}

export async function playStory(page: Page, id: string): Promise<Played> {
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
  const failures = [
    ...(thrown === undefined ? [] : [`the play threw: ${gistOf(thrown)}`]),
    ...(status === 'success' ? [] : [`the story failed (${status})`]),
  ];
  return { failures, violations: result?.violations };
}
