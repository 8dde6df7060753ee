import { languageForLocale } from '@/core/language';
import { createGame, type Game } from '@/game/createGame';
import { createBrowserSpeaker } from '@/platform/audio/browserSpeaker';
import { browserStorage } from '@/platform/browserStorage';
import { onPageHidden, onPageShown } from '@/platform/page';
import { standAlonePortal } from '@/platform/portal';
import { systemClock } from '@/platform/systemClock';
import { createStage } from '@/stage';
import type { Query } from './query';
import { createTexts } from './texts';
import type { Visit } from './visit';

/** Often enough that a countdown never seems to skip a second. */
const TICK_MS = 200;

/** A hidden page does nothing: when it is shown again, one long tick gives the same result. */
function keepRunning(game: Game): void {
  setInterval(() => document.hidden || game.tick(), TICK_MS);
  onPageShown(() => {
    game.tick();
    // Only a write finds out whether another tab has taken the game over.
    game.save.write();
  });
  onPageHidden(game.save.write);
}

/** Opens the game in this browser. It has caught up before anything is shown. */
export async function openVisit(query: Query): Promise<Visit> {
  const game = createGame({
    clock: systemClock,
    storage: browserStorage,
    portal: standAlonePortal,
    seed: query.seed ?? Math.random().toString(36).slice(2),
  });
  keepRunning(game);

  const settings = game.settings.store.getState;
  const language =
    query.language ??
    settings().language ??
    languageForLocale(game.portal.locale() ?? navigator.language);
  const speaker = createBrowserSpeaker(settings);
  return { game, speaker, stage: createStage(), texts: await createTexts(language) };
}
