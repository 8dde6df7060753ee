import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { createSandbox, type Sandbox } from '@/game/sandbox';
import { version as release } from '../../../package.json';
import { playKingdom } from '../sim/kingdom/playKingdom';
import { playEarlyGame } from './earlyGame';
import {
  fixturePath,
  fixtureReleases,
  readFixture,
  type Stage,
  STAGES,
  versionsIn,
} from './fixtures';

const GAMES: Record<Stage, () => Sandbox> = {
  early: playEarlyGame,
  finished: () => playKingdom('finished').sandbox,
};

/** Fixtures of an older format are the only test of the migrations from it. */
const wouldLoseAFormat = (): boolean =>
  fixtureReleases().includes(release) &&
  !isDeepStrictEqual(
    versionsIn(readFixture('early', release)),
    versionsIn(createSandbox().game.save.print()),
  );

function makeFixture(stage: Stage): void {
  const save = GAMES[stage]().game.save.print();
  const path = fixturePath(stage, release);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, save);
  console.log(`${path}: ${Buffer.byteLength(save)} bytes`);
}

if (wouldLoseAFormat()) {
  console.error(`The fixtures of ${release} are in an older format, and have to stay.`);
  console.error('Raise the version in package.json, and run this again.');
  process.exitCode = 1;
} else {
  STAGES.forEach(makeFixture);
}
