import type { Preview } from '@storybook/react-vite';
import { Providers } from '@/app/Providers';
import { createStoryVisit, visitOf } from '@/app/stories/storyVisit';
import { languageForLocale } from '@/core/language';
import { createStage } from '@/stage';

// One for all stories, as in the game: a browser gives a page only a few WebGL contexts.
const stage = createStage();

const viewport = (name: string, width: number, height: number): object => ({
  name: `${name}, ${width}×${height}`,
  styles: { width: `${width}px`, height: `${height}px` },
});

const preview: Preview = {
  initialGlobals: { language: 'ru' },
  globalTypes: {
    language: {
      description: 'Language',
      toolbar: {
        icon: 'globe',
        dynamicTitle: true,
        items: [
          { value: 'ru', title: 'Русский' },
          { value: 'en', title: 'English' },
        ],
      },
    },
  },
  parameters: {
    layout: 'fullscreen',
    viewport: {
      options: {
        smallPhone: viewport('Small phone', 320, 568),
        phone: viewport('Phone', 390, 844),
        sidewaysPhone: viewport('Phone on its side', 844, 390),
        desktop: viewport('Desktop', 1280, 720),
      },
    },
  },
  loaders: async ({ globals, parameters }) => {
    const language = languageForLocale(String(globals.language));
    document.documentElement.lang = language;
    return { visit: await createStoryVisit(language, stage, parameters) };
  },
  decorators: (Story, context) => (
    <Providers visit={visitOf(context)}>
      <Story />
    </Providers>
  ),
};

export default preview;
