import { minBy, range } from '@/core/collections';
import { ACHIEVEMENT_IDS } from '@/features/fishing/content/achievements';
import { TOP_LEVEL } from '@/features/fishing/content/gear';
import { RARITIES, SPECIES, SPECIES_IDS } from '@/features/fishing/content/species';
import { WATER_IDS } from '@/features/fishing/content/waters';
import { type Fish, isBoss, rankOf } from '@/features/fishing/rules/fish';
import type { FishingState } from '@/features/fishing/rules/state';
import { meanCatch } from '@/features/fishing/rules/waters';
import { createSandbox } from '@/game/sandbox';
import type { Report } from '../report';
import { mean, median } from '../statistics';
import { playCareer } from './career';
import { alwaysHolding, attentive, tapping } from './hands';
import { drawMany, fightMany, landRate } from './trials';
import { lureGains, rodGains } from './upgrades';

const USUAL_RUNS = 200;
const RUNS_PER_CAREER = 40;
const DRAWS = 20_000;
/** Fewer fights than this can't tell one level from the next. */
const FIGHTS_PER_LEVEL = 40;
const LEAST_GAIN = 0.001;

const isCommon = ({ species }: Fish): boolean => rankOf(species) === 0;
const isRare = ({ species }: Fish): boolean =>
  !isBoss(species) && rankOf(species) >= RARITIES.indexOf('rare');

const speciesTable = (): object[] =>
  SPECIES_IDS.map((id) => {
    const { water, rarity, minKg, maxKg, pricePerKg, spawn } = SPECIES[id];
    return {
      id,
      water,
      rarity,
      minKg,
      maxKg,
      pricePerKg,
      dayWeight: spawn.day,
      nightWeight: spawn.night,
    };
  });

function measureFights(
  fresh: FishingState,
  runs: number,
): Record<
  | 'commonLandRate'
  | 'shortestCommonSeconds'
  | 'longestCommonSeconds'
  | 'holdOnlyRate'
  | 'tapOnlyRate'
  | 'bossFirstRodRate'
  | 'bossBestRodRate',
  number
> {
  const commons = fightMany(fresh, { hands: attentive, runs, wants: isCommon });
  const seconds = commons.filter(({ landed }) => landed).map(({ fightSeconds }) => fightSeconds);
  const ocean = { ...fresh, water: 'ocean', forced: { ...fresh.forced, boss: true } };
  const best = {
    rod: 'sadko',
    rods: { sadko: { line: TOP_LEVEL, drag: TOP_LEVEL, reel: TOP_LEVEL } },
  };
  return {
    commonLandRate: landRate(commons),
    shortestCommonSeconds: seconds.reduce((one, other) => Math.min(one, other), Infinity),
    longestCommonSeconds: seconds.reduce((one, other) => Math.max(one, other), 0),
    holdOnlyRate: landRate(fightMany(fresh, { hands: alwaysHolding, runs, wants: isRare })),
    tapOnlyRate: landRate(fightMany(fresh, { hands: tapping, runs, wants: isRare })),
    bossFirstRodRate: landRate(fightMany(ocean, { hands: attentive, runs })),
    bossBestRodRate: landRate(fightMany({ ...ocean, ...best }, { hands: attentive, runs })),
  };
}

export const fishingReport: Report = ({ runs = USUAL_RUNS, seed, progress }) => {
  const fresh = createSandbox({ seed }).game.fishing.read();
  const fights = measureFights(fresh, runs);
  const drawn = drawMany(fresh, DRAWS).filter(({ species }) => !isBoss(species));
  const specialShare = mean(drawn.map(({ variant }) => Number(variant !== 'plain')));

  progress('Upgrades', 0, 1);
  const gains = [...rodGains(fresh, FIGHTS_PER_LEVEL), ...lureGains(fresh, FIGHTS_PER_LEVEL)];
  const weakest = minBy(gains, ({ share }) => share);
  const weakestUpgradeGain = weakest?.share ?? 0;

  const games = Math.ceil(runs / RUNS_PER_CAREER);
  const careers = range(games).map((game) => {
    progress('Games to the Lakes', game, games);
    return playCareer(`${seed} ${game}`);
  });
  const firstPurchaseMinutes = median(careers.map((career) => career.firstPurchaseMinutes));
  const lanternMinutes = median(careers.map((career) => career.lanternMinutes));
  const lakesMinutes = median(careers.map((career) => career.lakesMinutes));
  const achievements = ACHIEVEMENT_IDS.length;

  return {
    figures: [
      { name: 'Species', value: SPECIES_IDS.length, least: 37, most: 37 },
      { name: 'Achievements', value: achievements, least: 38, most: 38 },
      { name: 'Special fish, share', value: specialShare, least: 0.29, most: 0.33 },
      { name: 'Common river fish landed, first rod', value: fights.commonLandRate, least: 0.9 },
      { name: '  shortest fight, s', value: fights.shortestCommonSeconds, least: 4, most: 12 },
      { name: '  longest fight, s', value: fights.longestCommonSeconds, least: 4, most: 12 },
      { name: 'Rare fish landed by always holding', value: fights.holdOnlyRate, most: 0.3 },
      { name: 'Rare fish landed by fast tapping', value: fights.tapOnlyRate, most: 0.3 },
      { name: 'Ocean bosses landed, first rod', value: fights.bossFirstRodRate, most: 0.25 },
      { name: 'Ocean bosses landed, best rod', value: fights.bossBestRodRate, least: 0.7 },
      {
        name: `Weakest of ${gains.length} upgrades (${weakest?.name}), gain`,
        value: weakestUpgradeGain,
        least: LEAST_GAIN,
      },
      { name: 'First purchase, min', value: firstPurchaseMinutes, most: 3 },
      { name: 'Lantern, min', value: lanternMinutes, most: 5 },
      { name: 'The Lakes, min', value: lakesMinutes, least: 90, most: 180 },
    ],
    lines: [
      '',
      'Mean catch, day / night',
      ...WATER_IDS.map(
        (water) =>
          `${water.padEnd(6)} ${meanCatch(water, 'day').toFixed(1)} / ${meanCatch(water, 'night').toFixed(1)}`,
      ),
    ],
    json: {
      species: speciesTable(),
      specialShare,
      ...fights,
      weakestUpgradeGain,
      firstPurchaseMinutes,
      lanternMinutes,
      lakesMinutes,
      achievements,
    },
  };
};
