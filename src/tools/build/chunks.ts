import type { IndexHtmlTransformHook, Plugin, Rolldown } from 'vite';

const named = (name: string, ...files: readonly string[]): Rolldown.CodeSplittingGroup => ({
  name,
  test: (id) => files.some((file) => id.replaceAll('\\', '/').includes(`/src/${file}`)),
});

/**
 * Each group takes the files that it names and all that they import, except what a group above it
 * has taken. So what several screens share comes first. The bundler splits the rest by itself.
 */
const GROUPS: Rolldown.CodeSplittingGroup[] = [
  { name: 'title', tags: ['$initial'] },
  named('game', 'app/openApp.tsx'),
  named(
    'controls',
    'stage/Playfield.tsx',
    'stage/camera/',
    'ui/buttons/RoundButton.tsx',
    'ui/buttons/actionButton.tsx',
    'ui/readouts/Amount.tsx',
    'ui/readouts/Countdown.tsx',
    'ui/readouts/Counter.tsx',
    'ui/readouts/Meter.tsx',
    'ui/readouts/useFlight.ts',
    'app/settings/SettingsButton.tsx',
    'app/screens/ToTownButton.tsx',
  ),
  named('renderer', 'stage/canvas/', 'stage/atlas/', 'stage/sprites/'),
  named('scenery', 'art/kit/', 'art/nature/', 'art/buildings/', 'art/people/'),
  named('items', 'art/items/'),
  named('realm', 'art/realm/', 'ui/realm/useRealmText.ts'),
  named('popup', 'ui/popups/', 'ui/layout/', 'ui/readouts/', 'ui/feedback/'),
  named('inputs', 'ui/controls/'),
  named('emblems', 'ui/pictures/placeEmblems.ts'),
  named(
    'guide',
    'app/guide/useStatus.ts',
    'features/tale/art/cat.ts',
    'features/tale/rules/destination.ts',
  ),
];

/** Keeps the line busy while the title page starts. Every screen needs this script next. */
const preloadGame: IndexHtmlTransformHook = (_, { bundle = {} }) =>
  Object.values(bundle)
    .filter((file) => file.type === 'chunk' && file.name === 'game')
    .map(({ fileName }) => ({
      tag: 'link',
      attrs: { rel: 'modulepreload', crossorigin: true, href: `./${fileName}` },
      injectTo: 'head',
    }));

/** Left alone, the town comes in a hundred small scripts, which pack badly and queue on the line. */
export const chunks = (): Plugin => ({
  name: 'chunks',
  apply: 'build',
  config: () => ({ build: { rolldownOptions: { output: { codeSplitting: { groups: GROUPS } } } } }),
  transformIndexHtml: { order: 'post', handler: preloadGame },
});
