import { languageForLocale } from '@/core/language';
import { isPlayable } from '@/core/save/status';
import { createGame, type Game } from '@/game/createGame';
import { createBrowserSpeaker } from '@/platform/audio/browserSpeaker';
import { browserStorage } from '@/platform/browserStorage';
import { onPageShown } from '@/platform/page';
import { type Portal, standAlonePortal } from '@/platform/portal';
import { systemClock } from '@/platform/systemClock';
import { createStage } from '@/stage';
import type { Query } from './query';
import { claimThisTab, keepSaved } from './save/keepSaved';
import { createTexts } from './texts';
import type { Visit } from './visit';

/** Often enough that a countdown never seems to skip a second. */
const TICK_MS = 200;

/** A hidden page does nothing: when it is shown again, one long tick gives the same result. */
function keepRunning(game: Game): void {
  const tick = (): void => {
    if (!document.hidden && isPlayable(game.save.status.getState())) game.tick();
  };
  setInterval(tick, TICK_MS);
  onPageShown(tick);
}

/** Opens the game in this browser. It has caught up before anything is shown. */
export async function openVisit(query: Query, portal: Portal = standAlonePortal): Promise<Visit> {
  const tab = await claimThisTab();
  const game = createGame({
    isOpenElsewhere: !tab.isHeld,
    clock: portal.clock ?? systemClock,
    storage: browserStorage,
    portal,
    seed: query.seed ?? Math.random().toString(36).slice(2),
  });
  keepRunning(game);
  keepSaved(game.save, tab);

  const settings = game.settings.store.getState;
  const language =
    query.language ??
    settings().language ??
    languageForLocale(game.portal.locale() ?? navigator.language);
  const speaker = createBrowserSpeaker(settings);
  return { game, speaker, stage: createStage(), texts: await createTexts(language) };
}
