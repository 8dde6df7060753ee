import { describe, expect, it } from 'vitest';
import { SAVE_KEY } from '@/core/save/saveFile';
import { createSandbox } from '@/game/sandbox';
import {
  fightOf,
  loseFight,
  play,
  reachRoom,
  reachStage,
  runOf,
  startFirstFight,
  startRun,
  winFight,
} from '@/game/scenarios/cards';
import { ROOM_TYPES } from './content/ids';
import { sensibleBot } from './rules/bot/bots';
import { rulesOf } from './rules/copies';
import { readReplay } from './rules/replay/code';
import { mapOf, nextRooms } from './rules/run/rooms';
import { spoilsOf } from './rules/run/spoils';

const stateOf = ({ game }) => game.cards.store.getState();
const curses = (run) => run.deck.filter((card) => rulesOf(card).type === 'curse');
const walkOn = (sandbox) => play(sandbox, sensibleBot(runOf(sandbox)));

function listen({ game }, ...types) {
  const heard = [];
  game.cards.links.onAny((event) => types.includes(event.type) && heard.push(event));
  return heard;
}

describe('after a fight', () => {
  it('a win carries HP to a fresh fight, and pays money and a choice of three cards', () => {
    const sandbox = createSandbox();
    const heard = listen(sandbox, 'fightWon');
    startFirstFight(sandbox, { hero: 'alyosha' });
    while (fightOf(sandbox).fighters[0].hp === runOf(sandbox).maxHp)
      play(sandbox, { type: 'wait' });
    winFight(sandbox);
    const { hp } = fightOf(sandbox).fighters[0];
    const { money } = runOf(sandbox);
    play(sandbox, { type: 'leaveFight' });
    expect(heard).toEqual([{ type: 'fightWon', rank: 'fight', land: 'thicket' }]);
    expect(runOf(sandbox).money).toBeGreaterThan(money);
    expect(new Set(runOf(sandbox).stage.cards.map(({ template }) => template)).size).toBe(3);
    play(sandbox, { type: 'takeCard', index: 0 });
    expect(runOf(sandbox)).toMatchObject({ hp, stage: { kind: 'map' }, deck: { length: 11 } });

    const { column } = nextRooms(runOf(sandbox), mapOf(runOf(sandbox))).find(
      ({ type }) => type === 'fight',
    );
    play(sandbox, { type: 'enterRoom', column });
    expect(fightOf(sandbox)).toMatchObject({ second: 0, outcome: null, discard: [] });
    expect(fightOf(sandbox).fighters[0].hp).toBe(hp);
  });

  it('a defeat in Tale mode moves past the room, at full HP, with a curse and no reward', () => {
    const sandbox = createSandbox();
    startFirstFight(sandbox);
    const before = runOf(sandbox);
    loseFight(sandbox);
    play(sandbox, { type: 'leaveFight' });
    const run = runOf(sandbox);
    expect(run).toMatchObject({
      stage: { kind: 'map' },
      path: [4],
      hp: run.maxHp,
      money: before.money,
    });
    expect(curses(run)).toHaveLength(1);
    const spoilsWith = (defeats) =>
      spoilsOf({ ...run, tally: { ...run.tally, bosses: 1, defeats } }, 'home');
    expect([spoilsWith(0), spoilsWith(1)]).toEqual([100, 85]);
  });

  it('a boss has to be fought again, and curses only once', () => {
    const sandbox = createSandbox();
    reachRoom(sandbox, 'boss');
    const before = curses(runOf(sandbox)).length;
    for (const _ of [1, 2]) {
      loseFight(sandbox);
      play(sandbox, { type: 'leaveFight' });
      play(sandbox, { type: 'enterRoom', column: 4 });
    }
    expect(runOf(sandbox).stage.rank).toBe('boss');
    expect(curses(runOf(sandbox))).toHaveLength(before + 1);
  });

  it('a defeat in Legend mode ends the run', () => {
    const sandbox = createSandbox();
    startFirstFight(sandbox, { mode: 'legend' });
    loseFight(sandbox);
    play(sandbox, { type: 'leaveFight' });
    expect(runOf(sandbox).stage).toEqual({ kind: 'over', ending: 'fallen' });
    expect(stateOf(sandbox)).toMatchObject({
      unlocked: 0,
      records: { runs: { ilya: 1 }, wins: { ilya: 0 } },
    });
  });
});

describe('a run', () => {
  it('can end at home after a boss, with the spoils paid once', () => {
    const sandbox = createSandbox();
    const heard = listen(sandbox, 'bossBeaten', 'runEnded');
    reachStage(sandbox, 'crossroads');
    const spoils = spoilsOf(runOf(sandbox), 'home');
    play(sandbox, { type: 'goHome' });
    expect(sandbox.game.cards.dispatch({ type: 'abandon' }).ok).toBe(false);
    expect(heard).toEqual([
      { type: 'bossBeaten', hero: 'ilya', land: 'thicket' },
      { type: 'runEnded', ending: 'home', hero: 'ilya', spoils },
    ]);
  });

  it('won through three lands opens the next difficulty and leaves its records', () => {
    const sandbox = createSandbox();
    const whyNot = (difficulty) =>
      sandbox.game.cards.whyNot({ type: 'startRun', hero: 'ilya', difficulty });
    expect(whyNot(1)).toEqual({ code: 'difficultyLocked' });
    reachStage(sandbox, 'over');
    const { records, met, replays } = stateOf(sandbox);
    expect([whyNot(1), whyNot(2)]).toEqual([undefined, { code: 'difficultyLocked' }]);
    expect(records).toMatchObject({ wins: { ilya: 1 }, mostLands: { ilya: 3 } });
    expect(met.enemies).toEqual(expect.arrayContaining(['leshy', 'babaYaga', 'koschei']));
    expect(readReplay(replays[0]).value.result.ending).toBe('won');
    expect(JSON.stringify(stateOf(sandbox)).length).toBeLessThan(12_000);
  });

  it('is not replaced by accident, and draws a new seed each time', () => {
    const sandbox = createSandbox();
    const seeds = new Set();
    for (let run = 0; run < 12; run++) {
      startRun(sandbox, { seed: undefined });
      seeds.add(runOf(sandbox).setup.seed);
      expect(sandbox.game.cards.whyNot({ type: 'startRun', hero: 'ilya' })).toEqual({
        code: 'runUnderWay',
      });
      play(sandbox, { type: 'abandon' });
    }
    expect([seeds.size, stateOf(sandbox).replays.length]).toEqual([12, 8]);
  });

  it('gives every game the same run on the daily seed', () => {
    const [daily, elsewhere] = [createSandbox(), createSandbox({ seed: 'other' })];
    startRun(daily, { day: 20_000 });
    startRun(elsewhere, { day: 20_000, seed: undefined });
    expect(runOf(daily)).toEqual(runOf(elsewhere));
  });
});

describe('the save', () => {
  it.each(ROOM_TYPES)('reopens to the same state in a room of type %s', (type) => {
    const sandbox = createSandbox();
    reachRoom(sandbox, type);
    walkOn(sandbox);
    expect(stateOf(sandbox.reopen())).toEqual(stateOf(sandbox));
  });

  it('plays on with ids from another release, and keeps them', () => {
    const first = createSandbox();
    startFirstFight(first);
    const enemy = fightOf(first).fighters[1].id;
    const saved = first.storage.read(SAVE_KEY);
    const renamed = saved
      .replaceAll(new RegExp(`"(shield|nativeSoil|ilya|${enemy})"`, 'g'), '"lost-$1"')
      .replaceAll('"enchantment":null', '"enchantment":"lost"');
    first.storage.write(SAVE_KEY, renamed);

    const sandbox = first.reopen();
    winFight(sandbox);
    play(sandbox, { type: 'leaveFight' });
    expect(sandbox.game.save.status.getState()).toEqual({ kind: 'saved' });
    const run = runOf(sandbox.reopen());
    expect(
      run.deck.filter(
        ({ template, enchantment }) => template === 'lost-shield' && enchantment === 'lost',
      ),
    ).toHaveLength(4);
    expect([run.relics, run.setup.hero]).toEqual([['lost-nativeSoil'], 'lost-ilya']);
  });
});
