import { composeStories } from '@storybook/react-vite';
import { describe, expect, test, vi } from 'vitest';
import { LANGUAGES } from '@/core/language';

type StoryFile = Parameters<typeof composeStories>[0];

interface RunnableStory {
  readonly run: () => Promise<void>;
}

/** Makes a test of each story in each language: it renders, plays, and logs no complaint. */
export function testStories(files: Readonly<Record<string, StoryFile>>): void {
  describe.each(Object.entries(files))('%s', (_path, file) => {
    describe.each(LANGUAGES)('in %s', (language) => {
      const stories = composeStories(file, { initialGlobals: { language } });
      test.each(Object.entries<RunnableStory>(stories))('%s', async (_name, story) => {
        const errors = vi.spyOn(console, 'error');
        await story.run();
        expect(document.documentElement.lang).toBe(language);
        expect(document.body.textContent).not.toMatch(/\{\{|NaN|undefined|Infinity/);
        expect(errors).not.toHaveBeenCalled();
      });
    });
  });
}
