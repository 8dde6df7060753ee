import type { Unsubscribe } from '@/core/events';
import { allOf, listen, onPageShown } from '../page';
import { WORKER_FILE } from './site';

const LOOK_EVERY_MS = 60 * 60 * 1000;

/** Storage may be blocked, or the host out of reach. The game plays on, and tries again later. */
const ignore = (): void => {};

/** Stores the site for offline play, and says when a reload would bring another version. */
export function keepOffline(onOutdated: (outdated: boolean) => void): Unsubscribe {
  const script = document.querySelector<HTMLScriptElement>('script[type=module][src]')?.src;
  // Missing over plain HTTP, and in some private windows.
  if (!('serviceWorker' in navigator)) return ignore;
  const workers = navigator.serviceWorker;

  async function lookForUpdate(): Promise<void> {
    const registration = await workers.register(WORKER_FILE);
    if (registration.active && navigator.onLine) await registration.update();
  }

  const look = (): void => void lookForUpdate().catch(ignore);
  const askWorker = (): void => workers.controller?.postMessage(script);
  const timer = setInterval(look, LOOK_EVERY_MS);
  look();
  askWorker();

  return allOf(
    () => clearInterval(timer),
    onPageShown(look),
    listen(window, 'online', look),
    listen(workers, 'controllerchange', askWorker),
    listen(workers, 'message', (event) =>
      onOutdated((event as MessageEvent<{ outdated: boolean }>).data.outdated),
    ),
  );
}
