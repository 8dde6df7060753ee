import type { Preview } from '@storybook/react-vite';
import { Providers } from '@/app/Providers';
import { createStoryVisit, visitOf } from '@/app/stories/storyVisit';
import { UnderHead } from '@/app/stories/UnderHead';
import { languageForLocale } from '@/core/language';
import { createBrowserSpeaker } from '@/platform/audio/browserSpeaker';
import { createStage } from '@/stage';

// One of each for all stories, as in the game: a page gets only a few WebGL and audio contexts.
const devices = {
  stage: createStage(),
  speaker: createBrowserSpeaker(() => ({ soundVolume: 0.7, musicVolume: 0.5, vibration: false })),
};

const viewport = (name: string, width: number, height: number): object => ({
  name: `${name}, ${width}×${height}`,
  styles: { width: `${width}px`, height: `${height}px` },
});

const nextFrame = (): Promise<unknown> => new Promise((resolve) => requestAnimationFrame(resolve));

/** And until what makes an entrance after the first frame is there too. */
async function untilPainted(): Promise<void> {
  await nextFrame();
  await new Promise((resolve) => setTimeout(resolve));
  await nextFrame();
}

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
    return { visit: await createStoryVisit(language, devices, parameters) };
  },
  // Storybook starts a play before React has run the effects that subscribe to the game.
  mount: (context) => async () => {
    await context.renderToCanvas();
    await untilPainted();
    return context.canvas;
  },
  // Axe runs next, and would judge a popup before its first frame has made it focusable.
  afterEach: untilPainted,
  decorators: (Story, context) => (
    <Providers visit={visitOf(context)}>
      <UnderHead>
        <Story />
      </UnderHead>
    </Providers>
  ),
};

export default preview;
