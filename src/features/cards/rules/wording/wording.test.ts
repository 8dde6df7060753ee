import { describe, expect, it } from 'vitest';
import { createTexts } from '@/app/texts';
import { range } from '@/core/collections';
import { CARD_FAMILIES, CARD_IDS } from '../../content/cards/catalog';
import { ENCHANTMENT_IDS } from '../../content/enchantments';
import { ENEMIES } from '../../content/enemies/catalog';
import { CHOICE_IDS, EVENT_IDS } from '../../content/events';
import { ENEMY_IDS } from '../../content/ids';
import { RELIC_IDS } from '../../content/relics';
import { canUpgrade, sampleOf } from '../copies';
import { comparedWith } from '../queries/comparison';
import { faceOf } from '../queries/faces';
import { cardName, cardText, kindOf } from './cardText';
import { changedWords } from './changedWords';
import { enemyText } from './enemyText';
import {
  choiceText,
  difficultyText,
  enchantmentText,
  gainText,
  outcomeText,
  relicText,
} from './roadText';

const texts = await createTexts('en');
await texts.loadNamespaces('lore');
await texts.loadLanguages('ru');
const [en, ru] = ['en', 'ru'].map((language) => texts.getFixedT(language, 'lore'));

const everything = (t) =>
  [
    CARD_IDS.flatMap((id) =>
      [false, true].map((upgraded) => cardText(t, faceOf(sampleOf(id, upgraded))).text),
    ),
    RELIC_IDS.map((id) => Object.values(relicText(t, id))),
    ENCHANTMENT_IDS.map((id) => Object.values(enchantmentText(t, id))),
    ENEMY_IDS.map((id) => enemyText(t, id)).map(({ name, hint, trait, pattern }) => [
      name,
      hint,
      trait ?? [],
      pattern.map(({ text }) => text),
    ]),
    EVENT_IDS.flatMap((id) =>
      CHOICE_IDS.map((choice) => [
        Object.values(choiceText(t, id, choice)),
        outcomeText(t, id, { choice, failed: false }),
      ]),
    ),
    range(6).map((level) => difficultyText(t, level)),
  ].flat(Infinity);

describe('generated text', () => {
  it('has no gaps in English, and no Latin letters in Russian', () => {
    expect(everything(en).filter((text) => !text || /\{\{|undefined|\w\.[a-z]/.test(text))).toEqual(
      [],
    );
    expect(everything(ru).filter((text) => !text || /[a-z{]/i.test(text))).toEqual([]);
  });

  it('has the same numbers in both languages', () => {
    const numbers = (t) =>
      CARD_IDS.map((id) => cardText(t, faceOf(sampleOf(id))).text.match(/\d+/g));
    expect(numbers(ru)).toEqual(numbers(en));
  });

  it('gives a curse no rarity', () => {
    const kind = (id) => kindOf(en, faceOf(sampleOf(id)).rules);
    expect(kind(CARD_FAMILIES.curse[0])).toEqual(['Curse']);
    expect(kind('riposte')).toHaveLength(2);
  });

  it('reads as a player would want it', () => {
    expect(cardText(en, faceOf(sampleOf('riposte'))).text).toBe(
      'Cast 2 s, lands in 2 s. Damage 8. Parry: Damage 6, Draw 1.',
    );
    expect(cardText(ru, faceOf(sampleOf('charm'))).text).toBe(
      'Замах 1 с, срок 2 с. Броня 4 (2 раза, каждые 2 с).',
    );
    expect(enemyText(en, 'wolf').pattern[2].text).toBe(
      'Howl: Strength 2 to allies. With no target, Leap: Damage 8',
    );
    expect(choiceText(en, 'waystone', 'first').text).toBe('60%: +100 silver. Otherwise: −12 HP');
  });
});

it.each([en, ru])('each card has a name of its own that fits on it', (t) => {
  const names = CARD_IDS.map((id) => cardName(t, sampleOf(id)));
  expect(new Set(names).size).toBe(names.length);
  expect(names.filter((name) => name.length > 15)).toEqual([]);
});

it.each([en, ru])('the preview of every upgrade marks something', (t) => {
  const isMarked = (id) => {
    const plain = faceOf(sampleOf(id));
    const { lines, parry, notes } = cardText(t, comparedWith(plain, faceOf(sampleOf(id, true))));
    const words = notes.flatMap((note, at) => changedWords(note, cardText(t, plain).notes[at]));
    return (
      [...lines, ...parry].some(({ trend }) => trend === 'raised') ||
      words.some(({ isChanged }) => isChanged)
    );
  };
  const upgradable = CARD_IDS.filter((id) => canUpgrade(sampleOf(id)));
  expect(upgradable.filter((id) => !isMarked(id))).toEqual([]);
});

it('a curse is not announced as a new card', () => {
  const card = sampleOf(CARD_FAMILIES.curse[0]);
  expect(gainText(en, { kind: 'card', card })).toMatch(/^A curse/);
});

describe('an enemy’s hint', () => {
  const aimsAtWeakest = (move) =>
    move !== undefined && (move.target === 'weakest' || aimsAtWeakest(move.fallback));

  it.each(ENEMY_IDS.filter((id) => ENEMIES[id].pattern.some(aimsAtWeakest)))(
    'says that %s helps the worst hurt of the others',
    (id) => {
      expect(enemyText(en, id).hint).toMatch(/worst hurt of the others/);
      expect(enemyText(ru, id).hint).toMatch(/самого израненного из прочих/);
    },
  );
});

it('puts no colon after a cry', () => {
  expect(enemyText(ru, 'raven').pattern.map(({ text }) => text)).toEqual([
    'Кар! Уязвимость 1',
    'Клюв: Урон 6',
  ]);
});

it('calls a fallen enemy a foe for the hero, and one of its side for an enemy', () => {
  expect(relicText(en, 'wolfFang').text).toMatch(/^When a foe falls/);
  expect(enemyText(en, 'raven').trait).toMatch(/^When one of its side falls/);
});

it('keeps the figure of a relic or a talent on one line with its word', () => {
  expect(relicText(ru, 'doll').text).toMatch(/Броня\u00a01$/);
  expect(cardText(en, faceOf(sampleOf('keenEye'))).text).toContain('Block\u00a02, Draw\u00a01');
});
