import { describe, expect, it } from 'vitest';
import { arrange, perform, playing, waiting } from '../testing/arrange';
import { liveFaceOf, targetsOf } from './faces';
import { foresee } from './foresight';
import { pilesOf } from './piles';
import { telegraphsOf, timelineOf } from './timeline';

const amounts = ({ figures }) => figures.map(({ amount }) => amount);

describe('foresight', () => {
  it('says who dies and whose blows land first', () => {
    const fight = arrange({ enemies: ['auka', 'wolf'], hand: ['mace'] });
    expect(foresee(fight, playing(0, 1))).toMatchObject({
      until: 3,
      deaths: [1],
      strikeFirst: [1],
      outcome: null,
      fighters: [{ hp: 43 }, { hp: 0 }, { hp: 24 }],
    });
    expect(foresee(fight, playing(0))).toBeUndefined();
  });

  it('gives away no hidden draw, and nor do the timeline and the piles', () => {
    const fight = arrange({
      enemies: ['robber'],
      hand: ['lash'],
      draw: ['woe', 'pie', 'sling', 'gusli'],
    });
    const seen = (one) => [
      foresee(one, playing()),
      timelineOf(one),
      liveFaceOf(one, 0),
      pilesOf([], one),
    ];
    expect(seen({ ...fight, draw: fight.draw.toReversed() })).toEqual(seen(fight));
    expect(JSON.stringify(seen(fight).slice(0, 3))).not.toMatch(/woe|pie/);
  });
});

describe('a card in hand', () => {
  it('shows its numbers for the second when it lands', () => {
    const fight = arrange({
      enemies: ['robber'],
      hand: ['jab', 'spark'],
      conditions: { 0: { weak: 1 } },
    });
    expect([amounts(liveFaceOf(fight, 0)), amounts(liveFaceOf(fight, 1))]).toEqual([[1], [10]]);
  });

  it('counts an enemy’s Vulnerable once it is aimed', () => {
    const fight = arrange({
      enemies: ['robber', 'wolf'],
      hand: ['mace', 'shield'],
      conditions: { 2: { vulnerable: 2 } },
    });
    expect([undefined, 1, 2].map((target) => amounts(liveFaceOf(fight, 0, target)))).toEqual([
      [14],
      [14],
      [21],
    ]);
    expect([targetsOf(fight, 0), targetsOf(fight, 1)]).toEqual([[1, 2], []]);
  });

  it.each([
    ['shieldBash', { 0: { block: 9 } }, 7],
    ['kladenets', { 0: { strength: 3 } }, 3],
    ['grudge', { 0: { hp: 25 } }, 2],
    ['fullWeight', {}, 1],
    ['needle', {}, 1],
    ['quickArrow', {}, 2],
    ['offGuard', {}, 6],
    ['lowBlow', {}, 1],
    ['nettle', { 1: { weak: 3 } }, 3],
    ['deadWater', { 1: { vulnerable: 2 } }, 2],
  ])('%s counts its measure as it is played', (card, conditions, measured) => {
    const fight = arrange({
      enemies: ['robber'],
      hand: ['doom', 'trip', card],
      draw: ['mace'],
      conditions: { ...conditions, 1: { hp: 500, ...conditions[1] } },
    });
    const { events } = perform(fight, playing(), playing(), playing());
    expect(
      events.find((event) => event.type === 'cardLanded' && event.card.template === card).measured,
    ).toBe(measured);
  });
});

describe('a telegraph', () => {
  it('has the numbers of the second when it strikes', () => {
    const weakFor = (weak) =>
      telegraphsOf(arrange({ enemies: ['robber'], conditions: { 1: { weak } } }))[0];
    expect([weakFor(1).countdown, amounts(weakFor(1)), amounts(weakFor(2))]).toEqual([
      6,
      [16],
      [8],
    ]);
  });

  it('names the fallback that will really run', () => {
    const { fight } = perform(arrange({ enemies: ['wolf'] }), ...waiting(7));
    expect(telegraphsOf(fight)).toMatchObject([
      { countdown: 2, move: { name: 'leap' }, targets: [0] },
    ]);
  });
});

it('the timeline lists the next 10 s in order, even past a blow that would kill', () => {
  const start = arrange({
    enemies: ['robber', 'stump'],
    hand: ['spark'],
    draw: Array(9).fill('mace'),
    conditions: { 0: { hp: 1, weak: 1 } },
  });
  const marks = timelineOf(perform(start, playing(0, 1)).fight);
  expect(marks.map(({ countdown, kind, move }) => `${countdown} ${move?.name ?? kind}`)).toEqual([
    '1 tick',
    '2 card',
    '2 draw',
    '4 draw',
    '4 club',
    '4 roots',
    '5 winded',
    '6 draw',
    '6 shelter',
    '8 draw',
    '8 tick',
    '10 draw',
    '10 roots',
  ]);
});
