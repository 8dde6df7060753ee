import { isDeepStrictEqual } from 'node:util';
import { describe, expect, test } from 'vitest';
import { must } from '@/core/result';
import { SAVE_KEY } from '@/core/save/saveFile';
import { createManualClock } from '@/core/time/deviceClock';
import { createSandbox } from '../sandbox';
import { begin } from '../scenarios/begin';
import { startRun } from '../scenarios/cards';
import { pastTheLesson } from '../scenarios/fishing';
import { holding, withPet } from '../scenarios/kingdom';
import { finishArena, play, seasonOf, startDigging } from '../scenarios/mine';
import { onTheMarch } from '../scenarios/realm';
import { openCopy } from './inspectSave';
import { afterReset } from './reset';

function played() {
  const sandbox = createSandbox({ seed: 'played' });
  for (const step of [startDigging, pastTheLesson, startRun, withPet('hen'), onTheMarch])
    step(sandbox);
  holding({ gems: 5 })(sandbox);
  play(sandbox, { type: 'claimDailyPack' });
  sandbox.game.settings.dispatch({ type: 'change', to: { language: 'ru' } });
  return sandbox;
}

const save = played().game.save.print();
const sectionsOf = (text) => JSON.parse(text).sections;
const after = (part) => openCopy(afterReset(save, part)).game;

function changedIn(game) {
  const [before, now] = [sectionsOf(save), sectionsOf(game.save.print())];
  return Object.keys(now).filter((name) => !isDeepStrictEqual(now[name], before[name]));
}

describe('a reset', () => {
  test('of the mine clears it alone, and pays no second daily pack', () => {
    const game = after('mine');
    expect([changedIn(game), game.mine.store.getState().season]).toEqual([['mine'], null]);
    game.mine.dispatch({ type: 'enter' });
    expect(game.mine.dispatch({ type: 'claimDailyPack' }).ok).toBe(false);
  });

  test('of the mine does not deal the same drops again', () => {
    const dropsOfFirstArena = (sandbox) => {
      finishArena(sandbox);
      return seasonOf(sandbox).arena.haul;
    };
    const sandbox = createSandbox();
    const first = dropsOfFirstArena(sandbox);
    sandbox.storage.write(SAVE_KEY, afterReset(sandbox.game.save.print(), 'mine'));
    expect(dropsOfFirstArena(sandbox.reopen())).not.toEqual(first);
  });

  test('of the realm gives back a blueprint that waits in the queue', () => {
    const { game } = begin(holding({ goldenBlueprint: 1 })).sandbox;
    must(game.town.dispatch({ type: 'build', building: 'farm', blueprint: 'goldenBlueprint' }));
    const { inventory } = openCopy(afterReset(game.save.print(), 'realm')).game;
    expect(inventory.count('goldenBlueprint')).toBe(1);
  });

  test('of fishing clears it alone', () => {
    const game = after('fishing');
    expect([changedIn(game), game.fishing.read().diary]).toEqual([['fishing'], {}]);
  });

  test('of the card game clears it alone', () => {
    const game = after('cards');
    expect([changedIn(game), game.cards.store.getState().run]).toEqual([['cards'], null]);
  });

  test("of the realm clears its three sections, and keeps a pet's work", () => {
    const game = after('realm');
    expect([changedIn(game), game.world.marches()]).toEqual([['town', 'army', 'world'], []]);
    expect(game.town.stocks().gold.bonus).toBeGreaterThan(0);
  });

  test('of everything gives a new game with the old settings', () => {
    const game = after('all');
    const fresh = createSandbox({
      seed: game.seed,
      clock: createManualClock(game.deviceTime()),
    }).game;
    fresh.settings.dispatch({ type: 'change', to: { language: 'ru' } });
    expect(sectionsOf(game.save.print())).toEqual(sectionsOf(fresh.save.print()));
  });
});

test("fishing's own reset takes a backup first, and does nothing without one", () => {
  const { game, storage } = played();
  const { write } = storage;
  storage.write = () => {
    throw new Error('full');
  };
  expect([game.fishing.startOver(), game.save.print()]).toEqual([false, save]);
  storage.write = write;
  expect([game.fishing.startOver(), game.fishing.read().diary]).toEqual([true, {}]);
  expect(game.save.backups()).toContainEqual(
    expect.objectContaining({ reason: 'reset', text: save }),
  );
});
