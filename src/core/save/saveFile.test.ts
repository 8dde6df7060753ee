import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { count } from './fields';
import { openSaveFile, SAVE_KEY } from './saveFile';
import { createMemoryStorage } from './storage';

const purse = {
  name: 'purse',
  schema: v.object({ coins: count }),
  migrations: [(kopecks) => ({ kopecks }), ({ kopecks }) => ({ coins: kopecks / 100 })],
};
const diary = { name: 'diary', schema: v.string(), migrations: [] };

const saveOf = (sections, format = 1) => JSON.stringify({ format, savedAt: 1, sections });

function open(text, storage = createMemoryStorage(text === undefined ? {} : { [SAVE_KEY]: text })) {
  const file = openSaveFile(storage, { gameTime: () => 42, deviceTime: () => 42 });
  const state = {};
  state.purse = file.open(purse, () => state.purse) ?? { coins: 0 };
  state.diary = file.open(diary, () => state.diary) ?? 'blank';
  const written = () => {
    file.write();
    return storage.read(SAVE_KEY);
  };
  return { file, state, storage, written, status: () => file.status.getState() };
}

function flakyStorage(initial) {
  const memory = createMemoryStorage(initial);
  const guarded =
    (call) =>
    (...parameters) => {
      if (storage.failing.includes(call)) throw new Error('refused');
      return memory[call](...parameters);
    };
  const storage = { failing: [], memory, read: guarded('read'), write: guarded('write') };
  return storage;
}

test('one document holds every section with its version', () => {
  expect(JSON.parse(open().written())).toEqual({
    format: 1,
    savedAt: 42,
    sections: { purse: { version: 3, data: { coins: 0 } }, diary: { version: 1, data: 'blank' } },
  });
});

test.each([
  [1, 700],
  [2, { kopecks: 700 }],
  [3, { coins: 7 }],
])('a section of version %i is migrated, and a missing one starts fresh', (version, data) => {
  const { state, status } = open(saveOf({ purse: { version, data } }));
  expect(state).toEqual({ purse: { coins: 7 }, diary: 'blank' });
  expect(status().kind).toBe('saved');
});

test('an unknown section is written back', () => {
  const pets = { version: 9, data: ['cat'] };
  expect(JSON.parse(open(saveOf({ pets })).written()).sections.pets).toEqual(pets);
});

describe('a damaged save', () => {
  const halfSound = saveOf({
    purse: { version: 3, data: { coins: -1 } },
    diary: { version: 1, data: 'kept' },
  });

  test.each([
    ['empty', ''],
    ['cut off', halfSound.slice(0, 40)],
    ["another game's", '{"score":1}'],
    ['null', 'null'],
    ['with a list for sections', saveOf([])],
    ['with a bare section', saveOf({ purse: 5 })],
    ['with a migration that throws', saveOf({ purse: { version: 2, data: null } })],
    ['with a bad number', halfSound],
  ])('%s is reported and never overwritten', (_, text) => {
    const { written, status } = open(text);
    expect(written()).toBe(text);
    expect(status()).toMatchObject({ kind: 'damaged', text });
  });

  test('is set aside before the sound sections are played on', () => {
    const { file, written, status } = open(halfSound);
    expect(status().lost).toEqual(['purse']);
    expect(file.setAside()).toBe(true);
    expect(file.backups()).toContainEqual(
      expect.objectContaining({ reason: 'damaged', text: halfSound }),
    );
    expect(JSON.parse(written()).sections.diary.data).toBe('kept');
  });

  test('stays where it is when there is no room to set it aside', () => {
    const storage = flakyStorage({ [SAVE_KEY]: halfSound });
    const { file, written } = open(undefined, storage);
    storage.failing = ['write'];
    expect(file.setAside()).toBe(false);
    storage.failing = [];
    expect(written()).toBe(halfSound);
  });
});

test.each([
  ['format', saveOf({}, 2)],
  ['section', saveOf({ purse: { version: 4, data: {} }, diary: 'damaged too' })],
])('a save with a newer %s is left untouched', (_, text) => {
  const { file, written, status } = open(text);
  expect(file.setAside()).toBe(false);
  expect([written(), status().kind]).toEqual([text, 'newer']);
});

test('a state with NaN in it keeps the last good save', () => {
  const { state, written, status } = open();
  const good = written();
  state.purse = { coins: NaN };
  expect([written(), status().kind]).toEqual([good, 'invalidState']);
});

test('a failed write is reported, and the next one tries again', () => {
  const storage = flakyStorage();
  const { written, status } = open(undefined, storage);
  storage.failing = ['write'];
  expect([written(), status().kind]).toEqual([null, 'writeFailed']);
  storage.failing = [];
  expect([written(), status().kind]).toEqual([expect.any(String), 'saved']);
});

test('a game that could not be read at the start is not overwritten once storage recovers', () => {
  const unseen = saveOf({ diary: { version: 1, data: 'weeks of play' } });
  const storage = flakyStorage({ [SAVE_KEY]: unseen });
  storage.failing = ['read'];
  const { written, status } = open(undefined, storage);
  storage.failing = [];
  expect([written(), status().kind]).toEqual([unseen, 'elsewhere']);
});

test('of two games on one storage, the older stops writing once the newer has written', () => {
  const older = open();
  older.written();
  const newer = open(undefined, older.storage);
  newer.state.diary = 'newer progress';
  const progress = newer.written();
  expect([older.written(), older.status().kind]).toEqual([progress, 'elsewhere']);
  expect([newer.written(), newer.status().kind]).toEqual([progress, 'saved']);
});

const reasonsAndTexts = (file) => file.backups().map(({ reason, text }) => [reason, text]);

describe('a migration', () => {
  const old = saveOf({ purse: { version: 1, data: 700 } });

  test('comes after a backup of the old text, and only once', () => {
    const { written, storage } = open(old);
    expect(JSON.parse(written()).sections.purse).toEqual({ version: 3, data: { coins: 7 } });
    const later = open(undefined, storage);
    later.written();
    expect(reasonsAndTexts(later.file).filter(([reason]) => reason !== 'ladder')).toEqual([
      ['migration', old],
    ]);
  });

  test('is not written while there is no room for that backup', () => {
    const { written, status } = open(undefined, withNoRoomForBackups(old));
    expect([written(), status().kind]).toEqual([old, 'writeFailed']);
  });
});

function withNoRoomForBackups(text) {
  const { read, write } = createMemoryStorage({ [SAVE_KEY]: text });
  function writeOnlyTheSave(key, value) {
    if (key !== SAVE_KEY) throw new Error('full');
    write(key, value);
  }
  return { read, write: writeOnlyTheSave };
}

describe('replacing the game', () => {
  const mine = saveOf({ diary: { version: 1, data: 'mine' } });
  const theirs = saveOf({ diary: { version: 1, data: 'theirs' } });

  test('backs it up first, and the old game writes no more', () => {
    const { file, written } = open(mine);
    expect(file.replace(theirs, 'import').ok).toBe(true);
    expect([written(), reasonsAndTexts(file)]).toEqual([theirs, [['import', file.print()]]]);
  });

  test('backs up the last good save, not a state that fails its check', () => {
    const { file, state } = open(mine);
    state.purse = { coins: NaN };
    file.replace(theirs, 'reset');
    expect(reasonsAndTexts(file)).toEqual([['reset', mine]]);
  });

  test('sets a damaged one aside', () => {
    const { file, written } = open('{"form');
    file.replace(theirs, 'restore');
    expect([written(), reasonsAndTexts(file)]).toEqual([theirs, [['damaged', '{"form']]]);
  });

  test.each([
    ['noRoom', () => open(undefined, withNoRoomForBackups(mine))],
    ['notOurs', () => open(saveOf({}, 2))],
    ['notOurs', () => afterAnotherTabWrote(open(mine))],
  ])('is refused as %s, and changes nothing', (code, opening) => {
    const { file, storage } = opening();
    const before = storage.read(SAVE_KEY);
    expect(file.replace(theirs, 'import').refusal).toEqual({ code });
    expect(storage.read(SAVE_KEY)).toBe(before);
  });
});

function afterAnotherTabWrote(older) {
  open(undefined, older.storage).written();
  return older;
}

test('a game that gives way says whether it had play that was never stored', () => {
  const storage = flakyStorage();
  const { file, written, status } = open(undefined, storage);
  storage.failing = ['write'];
  written();
  file.giveWay();
  storage.failing = [];
  expect([written(), status()]).toEqual([null, { kind: 'elsewhere', hasUnsavedPlay: true }]);
});
