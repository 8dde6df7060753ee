import { SECOND } from '@/core/time/units';
import { type Portal, type PortalServices, standAlonePortal } from '../portal';
import type { Pauses } from '../portalPauses';
import { systemClock } from '../systemClock';
import { createAccount } from './account';
import { createAds } from './ads';
import { createServerClock } from './clock';
import { createCloud } from './cloud';
import { createLeaderboard } from './leaderboard';
import { inTime } from './limits';
import { createMarks, type SdkMarks } from './marks';
import { createPayments } from './payments';
import type { Sdk } from './sdk';

const START_TIME = 8 * SECOND;
const STORAGE_TIME = 3 * SECOND;

type MarkedPortal = Portal & Pick<PortalServices, 'marks'>;

async function portalOver(sdk: Sdk, marks: SdkMarks, pauses: Pauses): Promise<MarkedPortal> {
  // The portal checks that this is read at launch, even when a saved choice outranks it.
  const { lang } = sdk.environment.i18n;
  // The SDK puts its own storage behind `localStorage`, so saves are read only once that is ready.
  await inTime(() => sdk.getStorage(), STORAGE_TIME).catch(() => undefined);
  const account = createAccount(sdk, pauses);
  return {
    locale: () => lang,
    marks,
    account,
    clock: createServerClock(sdk, systemClock),
    ads: createAds(sdk, pauses, marks.isReady),
    leaderboard: createLeaderboard(sdk, account),
    payments: createPayments(sdk, pauses),
    cloud: createCloud(account),
  };
}

/** The Yandex Games portal, or the stand-alone one if its SDK fails or is too slow. */
export async function openYandex(
  loadSdk: () => Promise<Sdk>,
  pauses: Pauses,
): Promise<MarkedPortal> {
  const marks = createMarks(pauses);

  async function connect(): Promise<Sdk> {
    const sdk = await loadSdk();
    marks.connect(sdk);
    return sdk;
  }

  try {
    return await portalOver(await inTime(connect, START_TIME), marks, pauses);
  } catch (fault) {
    console.warn('The game runs without the portal.', fault);
    // An SDK that comes late must still hear "ready", or the portal's loader would hide the game.
    return { ...standAlonePortal, marks };
  }
}
