import type { Events } from '@/core/events';
import { createRuntime, type Runtime } from '@/core/runtime/runtime';
import { openSaveFile, type SaveFile } from '@/core/save/saveFile';
import type { TextStorage } from '@/core/save/storage';
import type { DeviceClock } from '@/core/time/deviceClock';
import type { Portal } from '@/platform/portal';
import { type AbsenceLog, logAbsences } from './absence';
import { createDeveloper, type Developer } from './developer';
import { createFeatures, type Features } from './features';
import { flowsOf } from './kingdom/flows';
import { createCourier, type Gift } from './kingdom/gifts';
import { restorePetWork } from './kingdom/petWork';
import { linkFeatures } from './links';
import { openOrigin } from './origin';
import { openDespiteDamage } from './saves/openDespiteDamage';
import { createSettings, type Settings } from './settings';
import { linkTale } from './tale/linkTale';

export interface GameOptions {
  readonly clock: DeviceClock;
  readonly storage: TextStorage;
  readonly portal: Portal;
  /** Used only when the storage holds no game yet. */
  readonly seed: string;
  /** Another tab holds the lock, so this one must not write at all. */
  readonly isOpenElsewhere?: boolean;
}

export interface Game extends Features {
  readonly seed: string;
  /** What one game has just given another. */
  readonly gifts: Events<Gift>;
  readonly absence: AbsenceLog;
  readonly portal: Portal;
  readonly settings: Settings;
  readonly developer: Developer;
  readonly save: Omit<SaveFile, 'open'>;
  readonly moment: Runtime['moment'];
  readonly deviceTime: () => number;
  /** Brings the game up to the clock. Being away for a month is just one long tick. */
  readonly tick: () => void;
}

function assemble(options: GameOptions, distrusted: readonly string[]): Game {
  const { clock: device, storage, portal, seed: newSeed } = options;
  const deviceTime = device.now;
  const gameTime = (): number => clock.now();
  const save = openSaveFile(storage, { gameTime, deviceTime, distrusted });
  const { seed, clock } = openOrigin(save, device, newSeed);
  const leftAt = clock.state().latest;
  const runtime = createRuntime({
    clock,
    save: save.write,
    load: (section, current) =>
      save.open(section, current) ?? section.fresh({ seed, now: clock.now() }),
  });

  const settings = createSettings(runtime);
  const developer = createDeveloper(runtime, clock);
  const backUp = (): boolean => save.backUp('reset').ok;
  const features = createFeatures(runtime, { seed, portal, developer, backUp });
  linkFeatures(features);
  linkTale(features);
  const { give, gifts } = createCourier(runtime, features);
  for (const flow of flowsOf(features, seed)) flow(give);
  restorePetWork(runtime, features);
  const absence = logAbsences(features, runtime.moment, leftAt);

  if (options.isOpenElsewhere) save.giveWay();
  runtime.catchUp();
  save.write();

  const { moment, catchUp: tick } = runtime;
  return {
    ...features,
    seed,
    gifts,
    absence,
    portal,
    settings,
    developer,
    save,
    moment,
    tick,
    deviceTime,
  };
}

export const createGame = (options: GameOptions): Game =>
  openDespiteDamage(options.storage, (distrusted) => assemble(options, distrusted));
