import { describe, expect, it } from 'vitest';
import { arrange, playing, waiting } from '../testing/arrange';
import { transcript } from '../testing/transcript';

const TOUGH = { hp: 5000, maxHp: 5000 };

const movesOf = (name, arrangement, seconds) =>
  transcript(
    arrange({ ...arrangement, conditions: { 0: TOUGH, ...arrangement.conditions } }),
    ...waiting(seconds),
  ).filter((line) => new RegExp(`^\\d+ ${name} (skips|\\w+ at)`).test(line));

describe('an enemy', () => {
  it('loops through its pattern, at the hero and at itself', () => {
    expect(movesOf('robber1', { enemies: ['robber'] }, 14)).toEqual([
      '6 robber1 club at hero',
      '7 robber1 winded at robber1',
      '13 robber1 club at hero',
      '14 robber1 winded at robber1',
    ]);
  });

  it('aims at all other living enemies', () => {
    const pack = { enemies: ['wolf', 'auka', 'robber', 'auka'], conditions: { 2: { hp: 0 } } };
    expect(movesOf('wolf1', pack, 9).at(-1)).toBe('9 wolf1 howl at robber3, auka4');
  });

  it('aims at the other enemy with the lowest share of HP, not the lowest HP', () => {
    const pack = {
      enemies: ['stump', 'auka', 'robber'],
      conditions: { 1: { hp: 1 }, 2: { hp: 10 }, 3: { hp: 20 } },
    };
    expect(movesOf('stump1', pack, 2)).toEqual(['2 stump1 shelter at robber3']);
  });

  it.each([
    [{}, '6 imp2 eggOn at robber1'],
    [{ 1: { hp: 0 } }, '6 imp2 eggOn at wolf3'],
    [{ 1: { hp: 0 }, 3: { hp: 0 } }, '6 imp2 headbutt at hero'],
  ])(
    'aims at a position, and falls back down the chain in the same second: %o',
    (conditions, line) => {
      expect(movesOf('imp2', { enemies: ['robber', 'imp', 'wolf'], conditions }, 6).at(-1)).toBe(
        line,
      );
    },
  );

  it('skips the step at the end of the chain, and goes on', () => {
    expect(movesOf('boneGuard1', { enemies: ['boneGuard'] }, 5)).toEqual([
      '2 boneGuard1 skips closeRanks',
      '5 boneGuard1 thrust at hero',
    ]);
  });
});

describe('triggers', () => {
  it('give exactly their numbers, and can cut a many-hit attack short', () => {
    const fight = arrange({
      enemies: ['rusalka', 'robber'],
      relics: ['hedgehogMitt'],
      conditions: { 0: { strength: 5 }, 1: { hp: 3 } },
    });
    expect(transcript(fight, ...waiting(3)).slice(2)).toEqual([
      '3 hedgehogMitt triggers',
      '3 rusalka1 takes 3: hp 0, block 0',
      '3 rusalka1 dies',
    ]);
  });

  it('count to every nth time', () => {
    const fight = arrange({
      enemies: ['leshy'],
      hand: ['shield', 'shield', 'shield', 'shield', 'shield'],
      relics: ['silkString'],
    });
    const lines = transcript(fight, playing(), playing(), playing(), playing(), playing());
    expect(lines.filter((line) => line.includes('triggers'))).toEqual(['3 silkString triggers']);
  });

  it('fire once at half HP, and only for their own enemy', () => {
    const fight = arrange({
      enemies: ['leshy', 'auka'],
      hand: ['jab', 'jab', 'jab'],
      conditions: { 1: { hp: 53, maxHp: 100 } },
    });
    const lines = transcript(fight, playing(0, 2), playing(0, 1), playing(0, 1));
    expect(lines.filter((line) => line.includes('triggers'))).toEqual(['2 leshy triggers']);
  });

  it('of a talent last from its landing', () => {
    const lines = transcript(
      arrange({ enemies: ['robber'], hand: ['frogSkin'] }),
      playing(),
      ...waiting(7),
    );
    expect(lines.filter((line) => line.includes('triggers'))).toEqual([
      '4 frogSkin triggers',
      '7 frogSkin triggers',
    ]);
  });

  it('bring the forest’s fury from the 60th second', () => {
    const lines = transcript(
      arrange({ enemies: ['auka'], conditions: { 0: TOUGH } }),
      ...waiting(66),
    );
    expect(lines.filter((line) => line.includes('strength'))).toEqual([
      '60 auka1 strength 1',
      '65 auka1 strength 2',
    ]);
  });
});
