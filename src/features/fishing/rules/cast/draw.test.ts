import { describe, expect, it } from 'vitest';
import { seededRandom } from '@/core/random';
import { SECOND } from '@/core/time/units';
import { createSandbox } from '@/game/sandbox';
import {
  doing,
  pastTheLesson,
  playingUntil,
  withBestGear,
  withCoins,
} from '@/game/scenarios/fishing';
import { drawMany, waitMany } from '@/tools/sim/fishing/trials';
import { mean } from '@/tools/sim/statistics';
import { SPECIES, SPECIES_IN } from '../../content/species';
import { VARIANT_IDS, VARIANTS } from '../../content/variants';
import { isBoss, weightRangeOf } from '../fish';
import { activeWeather, timeOfDay } from '../sky';
import { conditionsOf } from './conditions';
import { drawFish, variantChances } from './draw';

function after(...steps) {
  const sandbox = createSandbox();
  steps.forEach((step) => step(sandbox));
  return sandbox;
}

const stateAfter = (...steps) => after(...steps).game.fishing.read();
const inWeather = (weather) => doing({ type: 'force', forced: { weather } });
const atNight = doing({ type: 'skipTo', time: 'night' });
const shareOf = (fishes, matches) => mean(fishes.map((fish) => Number(matches(fish))));
const ordinary = (fishes) => fishes.filter(({ species }) => !isBoss(species));

/** Within four standard errors. */
const expectShare = (fishes, matches, chance) =>
  expect(Math.abs(shareOf(fishes, matches) - chance)).toBeLessThan(
    4 * Math.sqrt((chance * (1 - chance)) / fishes.length),
  );

describe('on neutral gear', () => {
  const fishes = drawMany(stateAfter(), 12_000);

  it.each(VARIANT_IDS)('%s comes at its odds', (id) => {
    expectShare(ordinary(fishes), ({ variant }) => variant === id, VARIANTS[id].chance);
  });

  it.each(SPECIES_IN.river)('%s comes at its spawn weight', (id) => {
    expectShare(ordinary(fishes), ({ species }) => species === id, SPECIES[id].spawn.day / 100);
  });

  it('about 31% are special, and one in 40 is a boss', () => {
    expectShare(ordinary(fishes), ({ variant }) => variant !== 'plain', 0.31);
    expectShare(fishes, ({ species }) => isBoss(species), 1 / 40);
  });

  it('every fish is within its weights', () => {
    const isOutside = ({ species, kg }) =>
      kg < weightRangeOf(species).minKg || kg > weightRangeOf(species).maxKg;
    expect(fishes.filter(isOutside)).toEqual([]);
  });

  it('a short cast finds far fewer of those that live far out', () => {
    const conditions = conditionsOf(stateAfter(pastTheLesson));
    const random = seededRandom('short');
    const near = Array.from({ length: 3000 }, () => drawFish(conditions, 0.1, random));
    const isFar = ({ species }) => SPECIES[species]?.reach > 0.6;
    expect(shareOf(near, isFar)).toBeLessThan(shareOf(fishes, isFar) / 3);
  });
});

it('rain triples special variants, up to 95% with the best lure', () => {
  const inRain = ordinary(drawMany(stateAfter(inWeather('rain')), 3000));
  expectShare(inRain, ({ variant }) => variant !== 'plain', 0.93);
  expect(variantChances(conditionsOf(stateAfter(withBestGear))).plain).toBeLessThan(0.5);
  expect(
    variantChances(conditionsOf(stateAfter(withBestGear, inWeather('rain')))).plain,
  ).toBeCloseTo(0.05);
});

it('fog brings fish half as fast again', () => {
  const waitIn = (weather) => mean(waitMany(stateAfter(inWeather(weather)), 30));
  const casting = mean(waitMany(stateAfter(doing({ type: 'force', forced: { bite: true } })), 1));
  expect((waitIn('clear') - casting) / (waitIn('fog') - casting)).toBeCloseTo(1.5, 1);
});

it('bait brings more bosses, for five bites', () => {
  const sandbox = after(pastTheLesson, doing({ type: 'addBait' }));
  const { read } = sandbox.game.fishing;
  expectShare(drawMany(read(), 2000), ({ species }) => isBoss(species), 6 / 40);
  for (let bite = 0; bite < 5; bite++) pastTheLesson(sandbox);
  expect(read().baitBites).toBe(0);
});

it('bait keeps through the lesson, in which no boss can bite', () => {
  const missed = doing({ type: 'endEmptyCast', hadFish: true });
  const lesson = [doing({ type: 'addBait' }), missed, missed, pastTheLesson];
  expect(stateAfter(...lesson).baitBites).toBe(5);
  expect(stateAfter(...lesson, missed).baitBites).toBe(4);
});

describe('at night', () => {
  it('nothing bites without a lantern, and resting brings the dawn', () => {
    const { fishing } = after(atNight, playingUntil('wait')).game;
    for (let second = 0; second < 80; second++) fishing.angler.advance(SECOND);
    expect(fishing.angler.store.getState()).toMatchObject({ phase: 'wait', visitor: null });
    fishing.dispatch({ type: 'restUntilDawn' });
    expect([timeOfDay(fishing.read()), fishing.angler.playTime()]).toEqual(['dawn', 300 * SECOND]);
    expect(fishing.whyNot({ type: 'restUntilDawn' })).toEqual({ code: 'notNight' });
  });

  it("with a lantern the night's table bites", () => {
    const { fishing } = after(
      withCoins(400),
      doing({ type: 'buyLantern' }),
      atNight,
      playingUntil('bite'),
    ).game;
    expect(timeOfDay(fishing.read())).toBe('night');
    expectShare(
      ordinary(drawMany(fishing.read(), 3000)),
      ({ species }) => species === 'catfish',
      SPECIES.catfish.spawn.night / 100,
    );
  });
});

it('a day lasts five minutes of play, and foul weather has clear gaps', () => {
  const { game, wait } = createSandbox();
  const { angler, read } = game.fishing;
  wait(1000 * SECOND);
  const sky = Array.from({ length: 3000 }, () => {
    angler.advance(SECOND);
    return { time: timeOfDay(read()), weather: activeWeather(read()) };
  });
  const spells = sky
    .map(({ weather }) => weather)
    .filter((weather, index, all) => weather !== all[index - 1]);
  expect(sky.slice(0, 300).filter(({ time }) => time === 'night')).toHaveLength(90);
  expect(sky[299].time).toBe('dawn');
  expect(new Set(spells)).toEqual(new Set(['clear', 'rain', 'fog']));
  expect(spells.filter((weather, index) => (weather === 'clear') !== (index % 2 === 0))).toEqual(
    [],
  );
});
