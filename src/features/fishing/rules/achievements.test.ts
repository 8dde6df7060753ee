import { expect, it } from 'vitest';
import { sum } from '@/core/collections';
import { DAY } from '@/core/time/units';
import { createSandbox } from '@/game/sandbox';
import { at, caught, doing, landed, withBestGear, withCoins } from '@/game/scenarios/fishing';
import { attentive } from '@/tools/sim/fishing/hands';
import { drawMany, fightMany, waitMany } from '@/tools/sim/fishing/trials';
import { ACHIEVEMENT_IDS, ACHIEVEMENTS } from '../content/achievements';
import { LURE_PARTS, ROD_PARTS } from '../content/gear';
import { SPECIES, SPECIES_IDS } from '../content/species';
import { WATER_IDS } from '../content/waters';
import { conditionsOf } from './cast/conditions';
import { reduceCast } from './cast/reducer';
import { IDLE_CAST } from './cast/state';
import { isBoss, rankOf } from './fish';
import { reduceFishing } from './reducer';
import { freshFishing } from './state';

const ROACH = { species: 'roach', variant: 'plain', kg: 0.2 };
const coinsAfter = (state, action) =>
  reduceFishing(state, { ...action, today: 1 }, 0).value.state.coins;
const drawn = (state, valueOf) => sum(drawMany(state, 2500).map(valueOf));

function bossSpeed(state) {
  const fights = fightMany(
    { ...state, forced: { ...state.forced, boss: true } },
    { hands: attentive, runs: 10 },
  );
  return 1 / sum(fights.map(({ fightSeconds }) => fightSeconds));
}

/** Steps until a fish is lost, for a player who does no more than `inputs` at the bite. */
function stepsToLose(state, inputs) {
  const conditions = conditionsOf(state);
  let cast = IDLE_CAST;
  const apply = (type) => (cast = reduceCast(cast, { type, count: 1 }, conditions).state);
  ['press', 'release'].forEach(apply);
  while (cast.phase !== 'bite') apply('step');
  inputs.forEach(apply);
  let steps = 0;
  for (; cast.phase !== 'lost'; steps++) {
    // A fish that runs keeps the line taut, so this one is made to stay calm.
    if (cast.fight) cast = { ...cast, fight: { ...cast.fight, moveLeft: 2 } };
    apply('step');
  }
  return steps;
}

const finishedQuest = {
  id: 'anyFish',
  subject: null,
  goal: 1,
  progress: 1,
  pay: 500,
  claimed: false,
};

/** For each kind of bonus, something that happens in play, scored so that more is better. */
const OUTCOMES = {
  window: (state) => stepsToLose(state, []),
  slack: (state) => stepsToLose(state, ['press', 'release']),
  line: bossSpeed,
  drag: bossSpeed,
  reel: bossSpeed,
  tiring: bossSpeed,
  bite: (state) => -sum(waitMany(state, 5)),
  rare: (state) => drawn(state, ({ species }) => rankOf(species)),
  big: (state) => drawn(state, ({ kg }) => kg),
  special: (state) => drawn(state, ({ variant }) => Number(variant !== 'plain')),
  boss: (state) => drawn(state, ({ species }) => Number(isBoss(species))),
  price: (state) =>
    coinsAfter(state, {
      type: 'land',
      landing: { fish: { ...ROACH, species: 'pike', kg: 3 }, power: 1, flawless: false },
    }),
  discount: (state) => coinsAfter({ ...state, coins: 6000 }, { type: 'buyRod', rod: 'birch' }),
  questPay: (state) =>
    coinsAfter(
      { ...state, boards: [{ day: 1, quests: [finishedQuest] }] },
      { type: 'claimQuest', index: 0 },
    ),
  streakPay: (state) => coinsAfter(state, { type: 'checkIn' }),
};

const plain = new Map();

it.each(ACHIEVEMENT_IDS)('%s changes an outcome for the better', (id) => {
  const outcome = OUTCOMES[ACHIEVEMENTS[id].bonus];
  if (!plain.has(outcome)) plain.set(outcome, outcome(freshFishing(7)));
  expect(outcome({ ...freshFishing(7), achievements: [id] })).toBeGreaterThan(plain.get(outcome));
});

it('earns one when its goal is met, once', () => {
  const sandbox = createSandbox();
  const earned = [];
  sandbox.game.fishing.events.on('achieved', ({ achievement }) => earned.push(achievement));
  caught(ROACH, ROACH)(sandbox);
  expect(earned).toEqual(['firstFish']);
});

it('all 38 can be earned', () => {
  const sandbox = createSandbox();
  for (const step of [withBestGear, withCoins(20_000), ...WATER_IDS.slice(1).map(at)])
    step(sandbox);
  for (let level = 0; level < 4; level++) {
    for (const part of ROD_PARTS) doing({ type: 'upgradeRod', rod: 'hazel', part })(sandbox);
    for (const part of LURE_PARTS) doing({ type: 'upgradeLure', lure: 'worm', part })(sandbox);
  }
  for (let fish = 0; fish < 6; fish++)
    [landed(ROACH), doing({ type: 'keepCatch' })].forEach((step) => step(sandbox));

  // Thousands of catches go straight to the reducer, which spares a save for each.
  let state = sandbox.game.fishing.read();
  const kinds = [...SPECIES_IDS, 'blueWhale', 'roach', 'bleak'];
  for (let today = 1; today <= 25; today++) {
    const apply = (action) =>
      (state = reduceFishing(state, { ...action, today }, today * DAY).value?.state ?? state);
    apply({ type: 'checkIn' });
    apply({ type: 'force', forced: { weather: today % 2 ? 'rain' : 'fog' } });
    for (const time of ['dusk', 'night']) {
      apply({ type: 'skipTo', time });
      for (const species of kinds) {
        const fish = { species, variant: 'rainbow', kg: SPECIES[species]?.maxKg ?? 50 };
        apply({ type: 'land', landing: { fish, power: 1, flawless: true } });
      }
    }
    [0, 1, 2].forEach((index) => apply({ type: 'claimQuest', index }));
  }
  expect(ACHIEVEMENT_IDS).toHaveLength(38);
  expect(ACHIEVEMENT_IDS.filter((id) => !state.achievements.includes(id))).toEqual([]);
}, 60_000);
