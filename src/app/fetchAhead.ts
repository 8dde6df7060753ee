import { paths } from './paths';

/** Left alone, a screen would be asked for after the game, and its scene after the screen. */
const SCRIPTS: Readonly<Record<string, readonly (() => Promise<unknown>)[]>> = {
  [paths.town]: [() => import('./screens/Town'), () => import('@/features/town/scene/TownScene')],
  [paths.mine]: [() => import('./screens/Mine'), () => import('@/features/mine/scene/MineScene')],
  [paths.world]: [
    () => import('./screens/World'),
    () => import('@/features/world/scene/WorldScene'),
  ],
  [paths.cards]: [() => import('./screens/Cards')],
  [paths.fishing]: [
    () => import('./screens/Fishing'),
    () => import('@/features/fishing/scene/FishingScene'),
  ],
};

const RENDERER = [
  () => import('@/stage/canvas/renderer'),
  () => import('@/stage/canvas/CameraRig'),
];

/** Asks at once for all that the screen at this address will need. The screen itself reports a failure. */
export function fetchAhead(hash: string): void {
  const path = hash.slice(1) || paths.town;
  const scripts = Object.hasOwn(SCRIPTS, path) ? SCRIPTS[path] : undefined;
  for (const load of [...(scripts ?? []), ...RENDERER]) load().catch(() => undefined);
}
