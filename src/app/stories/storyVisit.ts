import type { Language } from '@/core/language';
import { createSandbox, type Sandbox, type Step } from '@/game/sandbox';
import type { Sound } from '@/platform/audio/sound';
import { fetchLazyParts } from '@/ui';
import { loadText, NAMESPACES } from '../textFiles';
import { createTexts } from '../texts';
import type { Visit } from '../visit';

export interface StoryVisit extends Visit, Sandbox {
  /** Every sound played so far, for a story to assert on. */
  readonly heard: readonly Sound[];
}

/** What a loader, a decorator or a play function is handed. */
export interface StoryContext {
  readonly loaded: { readonly visit?: StoryVisit };
}

/** What a story may put in its `parameters`, to open its game on something other than the usual. */
export interface StoryParameters {
  readonly sandbox?: () => Sandbox;
}

export async function createStoryVisit(
  language: Language,
  { stage, speaker }: Pick<Visit, 'stage' | 'speaker'>,
  { sandbox: openSandbox = createSandbox }: StoryParameters,
): Promise<StoryVisit> {
  const sandbox = openSandbox();
  // Not typeset: Testing Library would never find a text that has a no-break space.
  const texts = await createTexts(language, loadText);
  await Promise.all([texts.loadNamespaces(NAMESPACES), fetchLazyParts()]);
  texts.options.saveMissing = true;
  texts.on('missingKey', (_, namespace, key) => console.error(`No text for ${namespace}:${key}`));
  const heard: Sound[] = [];
  const play = (sound: Sound): void => {
    heard.push(sound);
    speaker.play(sound);
  };
  return { ...sandbox, texts, stage, heard, speaker: { ...speaker, play } };
}

/** The story's own real game, with its manual clock and its texts. */
export function visitOf({ loaded }: StoryContext): StoryVisit {
  if (!loaded.visit) throw new Error('The story was run without its loader');
  return loaded.visit;
}

/** For a story's `beforeEach`: plays the real game into the state that the story shows. */
export const given =
  (...steps: readonly Step[]) =>
  (context: StoryContext): void =>
    steps.forEach((step) => step(visitOf(context)));

/** For a story that plays an animation, whatever the device prefers. */
export const fullMotion: Step = ({ game }) =>
  game.settings.dispatch({ type: 'change', to: { reducedMotion: false } });
