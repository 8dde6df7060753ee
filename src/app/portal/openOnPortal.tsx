import './playArea.css';
import { joinPortal } from '@/game/portal/joinPortal';
import { browserStorage } from '@/platform/browserStorage';
import { onPageHidden } from '@/platform/page';
import { createPauses } from '@/platform/portalPauses';
import { withHashFreed } from '@/platform/yandex/launchAddress';
import { loadSdk } from '@/platform/yandex/loadSdk';
import { openYandex } from '@/platform/yandex/openYandex';
import { openVisit } from '../openVisit';
import type { Query } from '../query';
import type { Visit } from '../visit';
import { PortalFrame } from './PortalFrame';
import {
  markGameplay,
  pauseWhenUnattended,
  refuseContextMenus,
  silenceWhilePaused,
  untilControlsShow,
} from './watchPage';

/** Opens the game on Yandex Games. Only that build holds this module and all that it brings. */
export async function openOnPortal(query: Query): Promise<Visit> {
  const pauses = createPauses();
  pauseWhenUnattended(pauses);
  refuseContextMenus();

  const portal = await openYandex(loadSdk, pauses);
  history.replaceState(history.state, '', withHashFreed(location.href));
  const visit = await openVisit(query, portal);
  const links = joinPortal(visit.game, browserStorage, Math.random().toString(36).slice(2));
  // A phone freezes a hidden page, and the player may go on from another device.
  if (links) onPageHidden(links.sync.hurry);
  silenceWhilePaused(pauses, visit.speaker);
  await Promise.all([visit.texts.loadNamespaces('portal'), links?.sync.launched]);

  void untilControlsShow().then(() => {
    portal.marks.ready();
    markGameplay(pauses, portal.marks);
    links?.till.recover();
  });

  return {
    ...visit,
    Frame: ({ children }) => (
      <PortalFrame pauses={pauses} links={links}>
        {children}
      </PortalFrame>
    ),
  };
}
