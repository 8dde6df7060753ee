import * as v from 'valibot';
import type { SaveFile } from '@/core/save/saveFile';
import type { Section } from '@/core/save/section';
import type { DeviceClock } from '@/core/time/deviceClock';
import { clockStateSchema, createGameClock, type GameClock } from '@/core/time/gameClock';

const originSchema = v.object({ seed: v.string(), clock: clockStateSchema });

const originSection: Section<v.InferOutput<typeof originSchema>> = {
  name: 'game',
  schema: originSchema,
  migrations: [],
  fresh: ({ seed }) => ({ seed, clock: { latest: 0, rewound: 0, skipped: 0 } }),
};

/** What every other section depends on, and so is read first. */
export interface Origin {
  readonly seed: string;
  readonly clock: GameClock;
}

const LONGEST_SEED = 200;

export function openOrigin(file: SaveFile, device: DeviceClock, newSeed: string): Origin {
  const saved = file.open(originSection, () => ({ seed, clock: clock.state() }));
  const start = saved ?? originSection.fresh({ seed: newSeed.slice(0, LONGEST_SEED), now: 0 });
  const seed: string = start.seed;
  const clock: GameClock = createGameClock(device, start.clock);
  return { seed, clock };
}
