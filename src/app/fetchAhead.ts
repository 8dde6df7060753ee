import type { Language } from '@/core/language';
import { paths } from './paths';
import { loadText, SHELL_NAMESPACES } from './textFiles';

interface Needs {
  readonly scripts: readonly (() => Promise<unknown>)[];
  readonly texts: readonly string[];
}

/** Left alone, a screen would be asked for after the game, then each text, and then its scene. */
const SCREENS: Readonly<Record<string, Needs>> = {
  [paths.town]: {
    scripts: [() => import('./screens/Town'), () => import('@/features/town/scene/TownScene')],
    texts: ['town', 'realm', 'army', 'world', 'inventory', 'mail', 'guide'],
  },
  [paths.mine]: {
    scripts: [() => import('./screens/Mine'), () => import('@/features/mine/scene/MineScene')],
    texts: ['mine', 'inventory'],
  },
  [paths.world]: {
    scripts: [() => import('./screens/World'), () => import('@/features/world/scene/WorldScene')],
    texts: ['world', 'realm', 'army'],
  },
  [paths.cards]: { scripts: [() => import('./screens/Cards')], texts: ['cards', 'lore'] },
  [paths.fishing]: {
    scripts: [
      () => import('./screens/Fishing'),
      () => import('@/features/fishing/scene/FishingScene'),
    ],
    texts: ['fishing'],
  },
};

const ANY_SCREEN: Needs = {
  scripts: [() => import('@/stage/canvas/renderer'), () => import('@/stage/canvas/CameraRig')],
  texts: SHELL_NAMESPACES,
};

const asked = new Set<string>();

/** Asks at once for all that the screen at this address will need. The screen itself reports a failure. */
export function fetchAhead(hash: string, language: Language): void {
  const path = hash.slice(1) || paths.town;
  if (asked.has(path)) return;
  asked.add(path);
  const screen = Object.hasOwn(SCREENS, path) ? SCREENS[path] : undefined;
  // The renderer is the largest, and fills the line while small files wait for their answers.
  for (const { scripts, texts } of screen ? [ANY_SCREEN, screen] : [ANY_SCREEN]) {
    void Promise.allSettled([
      ...texts.map((namespace) => loadText(language, namespace)),
      ...scripts.map((load) => load()),
    ]);
  }
}
