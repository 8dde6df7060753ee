import { describe, expect, it } from 'vitest';
import { arrange, perform, playing, waiting } from '../testing/arrange';
import { transcript } from '../testing/transcript';
import { reduceFight } from './reducer';

const from = (second, lines) => lines.filter((line) => Number.parseInt(line) >= second);

describe('the tie rule', () => {
  it('takes the card, the hero’s ticks, the draw, enemies left to right, then block decay', () => {
    const fight = arrange({
      enemies: ['auka', 'toadstool'],
      hand: ['shoulder'],
      draw: ['mace'],
      conditions: { 0: { hp: 40, block: 6, regen: 2 } },
    });
    expect(from(2, transcript(fight, playing(0, 2)))).toEqual([
      '2 shoulder lands',
      '2 toadstool2 takes 8: hp 20, block 0',
      '2 toadstool2 vulnerable 2',
      '2 hero hp 43',
      '2 hero regen 0',
      '2 mace drawn to slot 0',
      '2 auka1 halloo at hero',
      '2 hero takes 2: hp 43, block 3',
      '2 toadstool2 spores at hero',
      '2 hero weak 1',
      '2 hero block 2',
    ]);
  });

  it('lets a killing blow that ties with the attack win unhurt', () => {
    const fight = arrange({ enemies: ['wolf'], hand: ['mace'], conditions: { 1: { hp: 5 } } });
    expect(transcript(fight, playing())).toEqual([
      '3 mace lands',
      '3 wolf1 takes 14: hp 0, block 0',
      '3 wolf1 dies',
      '3 won',
    ]);
  });

  it('ends the fight the moment the hero dies, with the card still in the air', () => {
    const fight = arrange({ enemies: ['auka'], hand: ['mace'], conditions: { 0: { hp: 2 } } });
    expect(transcript(fight, playing())).toEqual([
      '2 auka1 halloo at hero',
      '2 hero takes 2: hp 0, block 0',
      '2 hero dies',
      '2 lost',
    ]);
    expect(reduceFight(perform(fight, playing()).fight, { type: 'wait' })).toMatchObject({
      refusal: { code: 'fightOver' },
    });
  });
});

describe('waiting effects', () => {
  const landings = (lines) => lines.filter((line) => /lands|fizzles|parries/.test(line));

  it('land at their delay, counted from the start of the cast', () => {
    const fight = arrange({ enemies: ['robber'], hand: ['spark'] });
    expect(perform(fight, playing()).fight.second).toBe(2);
    expect(landings(transcript(fight, playing(), ...waiting(3)))).toEqual(['4 spark lands']);
  });

  it('fizzle if their target has died, and the dead lose their steps', () => {
    const fight = arrange({
      enemies: ['wolf', 'robber'],
      hand: ['spark', 'jab'],
      conditions: { 1: { hp: 3 } },
    });
    expect(
      transcript(fight, playing(0, 1), playing(0, 1), ...waiting(1)).filter(
        (line) => !line.includes('drawn'),
      ),
    ).toEqual(['3 jab lands', '3 wolf1 takes 3: hp 0, block 0', '3 wolf1 dies', '4 spark fizzles']);
  });

  it('echo one delay apart', () => {
    const fight = arrange({ enemies: ['robber'], hand: ['ember'] });
    expect(landings(transcript(fight, playing(), ...waiting(8)))).toEqual([
      '2 ember lands',
      '4 ember lands',
      '6 ember lands',
    ]);
  });

  it('are hastened, at most into the present second', () => {
    const fight = arrange({ enemies: ['robber'], hand: ['spark', 'spindle'] });
    expect(landings(transcript(fight, playing(), playing()))).toEqual([
      '3 spindle lands',
      '3 spark lands',
    ]);
  });

  it.each([
    [0, '2 riposte lands'],
    [1, '3 riposte parries'],
    [2, '4 riposte lands'],
  ])('parry only in the second of the target’s step: after %i s', (seconds, line) => {
    const fight = arrange({ enemies: ['wolf'], hand: ['riposte'] });
    expect(landings(transcript(fight, ...waiting(seconds), playing()))).toEqual([line]);
  });

  it('parry their own target, or anyone if they have none', () => {
    const fight = arrange({ enemies: ['auka', 'robber'], hand: ['riposte', 'dodge'] });
    expect(landings(transcript(fight, playing(0, 2)))).toEqual(['2 riposte lands']);
    expect(landings(transcript(fight, ...waiting(1), playing(1)))).toEqual(['2 dodge parries']);
  });

  it('set off the trait of each enemy that they parry, and the hero’s powers once', () => {
    const start = arrange({
      enemies: ['gorynych', 'upyr'],
      hand: ['dodge'],
      relics: ['sleighBell'],
    });
    const { fight } = perform(start, ...waiting(3), playing());
    const [, gorynych, upyr] = fight.fighters;
    expect([gorynych.statuses.strength, upyr.statuses.weak, gorynych.hp]).toEqual([1, 1, 265]);
  });
});

describe('an illegal play', () => {
  const fight = arrange({
    enemies: ['wolf', 'wolf', 'wolf'],
    hand: ['mace'],
    conditions: { 3: { hp: 0 } },
  });
  it.each([
    [playing(1, 1), 'emptySlot'],
    [playing(9, 1), 'emptySlot'],
    [playing(0), 'needsTarget'],
    [playing(0, 0), 'badTarget'],
    [playing(0, 3), 'badTarget'],
    [playing(0, 1.5), 'badTarget'],
    [{ type: 'shift', from: 0, to: 7 }, 'emptySlot'],
  ])('%o is refused as %s', (action, code) => {
    expect(reduceFight(fight, action)).toEqual({ ok: false, refusal: { code } });
  });
});
