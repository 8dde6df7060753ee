import type { BrowserContext, Page } from '@playwright/test';
import type { Language } from '@/core/language';
import { SAVE_KEY } from '@/core/save/saveFile';
import { createSandbox } from '@/game/sandbox';
import type { Scene } from './scenes';

export interface PlayedScene extends Scene {
  readonly save: string;
  /** The moment at which the save is to be opened. */
  readonly now: number;
}

/** A sandbox lives in UTC, and no scene needs the site stored for offline play. */
export const SCENE_CONTEXT = { timezoneId: 'UTC', serviceWorkers: 'block' } as const;

export function playScene(scene: Scene): PlayedScene {
  const sandbox = createSandbox();
  for (const step of scene.given) step(sandbox);
  return {
    ...scene,
    save: sandbox.game.save.print(),
    now: sandbox.clock.now() + (scene.away ?? 0),
  };
}

async function untilShown(page: Page): Promise<void> {
  await page.locator('[data-status=ready] canvas').waitFor();
  await page.locator('[data-status=loading]').waitFor({ state: 'detached' });
}

/** Opens a scene in a new tab of a new context, with the date standing still. */
export async function openScene(
  context: BrowserContext,
  site: string,
  { route, save, now, says, press }: PlayedScene,
  language: Language,
): Promise<Page> {
  await context.clock.setFixedTime(now);
  await context.addInitScript(({ key, text }) => localStorage.setItem(key, text), {
    key: SAVE_KEY,
    text: save,
  });
  const page = await context.newPage();
  await page.goto(new URL(`?lang=${language}#/${route}`, site).href);
  await (says ? page.getByText(says[language]).first().waitFor() : untilShown(page));
  if (press) {
    await page.getByRole('button', { name: press[language] }).first().click();
    await untilShown(page);
  }
  return page;
}
