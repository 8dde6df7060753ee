import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { printCode } from '@/core/save/code';
import { openSaveFile, SAVE_KEY } from '@/core/save/saveFile';
import { createMemoryStorage } from '@/core/save/storage';
import { DAY } from '@/core/time/units';
import { fishingSection } from '@/features/fishing/rules/state';
import { createSandbox } from '@/game/sandbox';
import { inspectSave, openCopy } from '@/game/saves/inspectSave';
import { readSave } from '@/game/saves/readSave';
import { fixtureReleases, readFixture, STAGES, versionsIn } from './fixtures';
import { playRound } from './playRound';

describe.each(fixtureReleases())('a save of release %s', (release) => {
  test.each(STAGES)('from the %s game shows the progress that it had', (stage) => {
    const { value, refusal } = readSave(printCode(readFixture(stage, release)));
    expect(refusal).toBeUndefined();
    expect(value.summary).toMatchSnapshot();
  });

  test.each(STAGES)('from the %s game plays on a month later, and is saved', (stage) => {
    const sandbox = openCopy(readFixture(stage, release)).reopen(30 * DAY);
    playRound(sandbox);
    expect(sandbox.game.save.status.getState().kind).toBe('saved');
    expect(inspectSave(sandbox.storage.read(SAVE_KEY)).refusal).toBeUndefined();
  });
});

describe('the newest fixtures', () => {
  test("are in today's format; if not, run `npm run fixtures`", () => {
    expect(versionsIn(readFixture('finished'))).toEqual(
      versionsIn(createSandbox().game.save.print()),
    );
  });

  test.each(STAGES)('lose nothing when the %s game is read and written', (stage) => {
    const save = readFixture(stage);
    expect(JSON.parse(openCopy(save).game.save.print())).toMatchObject(JSON.parse(save));
  });

  test('hold a finished game of under 150 kB', () => {
    expect(Buffer.byteLength(readFixture('finished'))).toBeLessThan(150_000);
  });
});

test('a release two migrations on takes a real save through both, and this one leaves it alone', () => {
  const old = readFixture('finished');
  const { fishing, ...others } = JSON.parse(old).sections;
  const later = {
    name: 'fishing',
    schema: v.looseObject({ purse: v.object({ kopecks: v.number() }) }),
    migrations: [
      ...fishingSection.migrations,
      ({ coins, ...rest }) => ({ ...rest, purse: coins }),
      ({ purse, ...rest }) => ({ ...rest, purse: { kopecks: purse * 100 } }),
    ],
  };
  const storage = createMemoryStorage({ [SAVE_KEY]: old });
  const file = openSaveFile(storage, { gameTime: () => 1, deviceTime: () => 1 });
  const state = file.open(later, () => state);
  file.write();

  const migrated = storage.read(SAVE_KEY);
  const { coins, ...rest } = fishing.data;
  expect(JSON.parse(migrated).sections).toEqual({
    ...others,
    fishing: { version: fishing.version + 2, data: { ...rest, purse: { kopecks: coins * 100 } } },
  });
  expect(file.backups()).toContainEqual(
    expect.objectContaining({ reason: 'migration', text: old }),
  );

  expect(createSandbox({ storage }).game.save.status.getState().kind).toBe('newer');
  expect(storage.read(SAVE_KEY)).toBe(migrated);
});
