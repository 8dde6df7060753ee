import * as v from 'valibot';
import type { SaveDocument } from '@/core/save/document';
import type { SaveFile } from '@/core/save/saveFile';
import { readSection, type Section } from '@/core/save/section';
import type { DeviceClock } from '@/core/time/deviceClock';
import { clockStateSchema, createGameClock, type GameClock } from '@/core/time/gameClock';

const originSchema = v.object({ seed: v.string(), clock: clockStateSchema });

const originSection: Section<v.InferOutput<typeof originSchema>> = {
  name: 'game',
  schema: originSchema,
  migrations: [],
  fresh: ({ seed, now }) => ({ seed, clock: { latest: now, rewound: 0, skipped: 0 } }),
};

/** What every other section depends on, and so is read first. */
export interface Origin {
  readonly seed: string;
  readonly clock: GameClock;
}

const LONGEST_SEED = 200;

export function openOrigin(file: SaveFile, device: DeviceClock, newSeed: string): Origin {
  const saved = file.open(originSection, () => ({ seed, clock: clock.state() }));
  // If only this section was lost, the others' timers go on from when they were saved.
  const now = file.foundSavedAt;
  const start = saved ?? originSection.fresh({ seed: newSeed.slice(0, LONGEST_SEED), now });
  const seed: string = start.seed;
  const clock: GameClock = createGameClock(device, start.clock);
  return { seed, clock };
}

/** What the device's clock showed when the save was written. */
export function deviceTimeOf({ savedAt, sections }: SaveDocument): number {
  const origin = readSection(originSection, sections[originSection.name]);
  if (!origin.ok) return savedAt;
  return Math.max(0, savedAt - origin.value.clock.rewound - origin.value.clock.skipped);
}
