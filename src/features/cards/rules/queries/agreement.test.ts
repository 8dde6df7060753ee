import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createTexts } from '@/app/texts';
import { CARD_IDS } from '../../content/cards/catalog';
import { ENCHANTMENT_IDS } from '../../content/enchantments';
import { canEnchant, rulesOf, sampleOf } from '../copies';
import { arrange, perform, playing, waiting } from '../testing/arrange';
import { cardText } from '../wording/cardText';
import { liveFaceOf } from './faces';
import { foresee } from './foresight';

const texts = await createTexts('en');
await texts.loadNamespaces('lore');
await texts.loadLanguages('ru');

const ORDER = [
  'damage',
  'block',
  'heal',
  'bleed',
  'strength',
  'weak',
  'vulnerable',
  'toughness',
  'frailty',
  'regen',
  'stagger',
  'hasten',
  'draw',
];

/** What a reader of the printed lines expects, as one [kind, number] for each thing that happens. */
function promisedBy(lines) {
  return ORDER.flatMap((kind) =>
    lines
      .filter((line) => line.kind === kind)
      .flatMap(({ text }) => {
        const [, amount, hits = 1] = /(−?\d+)(?:×(\d+))?/.exec(text);
        const number = Number(amount.replace('−', '-'));
        return kind === 'draw'
          ? Array(number).fill(['draw', 1])
          : Array(Number(hits)).fill([kind, number]);
      }),
  );
}

function deedOf(event) {
  const deeds = {
    damaged: ['damage', event.amount],
    blockGained: ['block', event.amount],
    healed: ['heal', event.amount],
    bled: ['bleed', -event.amount],
    statusGained: [event.status, event.amount],
    staggered: ['stagger', event.seconds + event.resisted],
    hastened: ['hasten', event.seconds],
    cardDrawn: ['draw', 1],
  };
  return event.type in deeds ? [deeds[event.type]] : [];
}

const stacks = fc.nat(3);
const condition = fc.record({
  block: fc.nat(12),
  strength: fc.integer({ min: -3, max: 5 }),
  weak: stacks,
  vulnerable: stacks,
  toughness: stacks,
  frailty: stacks,
});
const situation = fc.record({
  hero: condition,
  enemy: condition,
  enemyId: fc.constantFrom('wolf', 'robber', 'kikimora', 'auka'),
  upgraded: fc.boolean(),
  enchantment: fc.constantFrom(null, ...ENCHANTMENT_IDS),
  wait: fc.nat(3),
  language: fc.constantFrom('en', 'ru'),
});

describe('text, foresight and result agree', () => {
  it.each(CARD_IDS)('for %s', (id) => {
    const property = fc.property(
      situation,
      ({ hero, enemy, enemyId, upgraded, enchantment, wait, language }) => {
        const sample = sampleOf(id, upgraded);
        const copy = canEnchant(sample, enchantment) ? { ...sample, enchantment } : sample;
        const start = arrange({
          enemies: [enemyId],
          hand: ['charm', copy],
          draw: Array(20).fill('mace'),
          conditions: {
            0: { ...hero, hp: 400, maxHp: 500 },
            1: { ...enemy, hp: 5000, maxHp: 5000 },
          },
        });
        const { fight } = perform(start, ...waiting(wait), playing());
        const face = liveFaceOf(fight, 0);
        const { lines, parry } = cardText(texts.getFixedT(language, 'lore'), face);
        const foresight = foresee(fight, playing());

        const cast = perform(fight, playing());
        expect(foresight.fighters).toEqual(cast.fight.fighters);
        expect(foresight.until).toBe(fight.second + rulesOf(copy).cast);

        const events = [
          ...cast.events,
          ...perform(cast.fight, ...waiting(rulesOf(copy).delay)).events,
        ];
        const landing = events.findIndex(
          (event) => event.type === 'cardLanded' && event.card.id === 1,
        );
        const promised = promisedBy(face.willParry ? [...lines, ...parry] : lines);
        expect(events[landing].second).toBe(fight.second + rulesOf(copy).delay);
        expect(events[landing].parried.length > 0).toBe(face.willParry);
        const own = events.filter(
          (_, index) => index >= landing && events[index - 1].type !== 'triggered',
        );
        expect(own.flatMap(deedOf).slice(0, promised.length)).toEqual(promised);
      },
    );
    fc.assert(property, { seed: 2, numRuns: 20 });
  });
});
