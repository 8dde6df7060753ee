import { range } from '@/core/collections';
import { seededRandom } from '@/core/random';
import { CARD_IDS } from '@/features/cards/content/cards/catalog';
import { EVENT_IDS } from '@/features/cards/content/events';
import { ENEMY_IDS, HERO_IDS } from '@/features/cards/content/ids';
import { RELIC_IDS } from '@/features/cards/content/relics';
import { randomBot, sensibleBot } from '@/features/cards/rules/bot/bots';
import type { Report } from '../report';
import { shareOf } from '../statistics';
import { beatAll, rankingLines, standingsOf } from './rankings';
import { ENDLESS_SECONDS, playLegend, type RunStory } from './runs';
import { cardPlaysPerSecond } from './speed';

const USUAL_RUNS = 200;

const beatFirst = ({ bosses }: RunStory): boolean => bosses > 0;

const spread = (shares: readonly number[]): number => Math.max(...shares) - Math.min(...shares);

export const cardsReport: Report = ({ runs = USUAL_RUNS, seed, progress }) => {
  const playsPerSecond = cardPlaysPerSecond();
  const played = HERO_IDS.map((id) => {
    const seeds = range(runs).map((run) => `${seed}/${run}`);
    const sensible = seeds.map((runSeed, run) => {
      progress(id, run, runs);
      return playLegend(id, runSeed, sensibleBot);
    });
    const random = seeds.map((runSeed) =>
      playLegend(id, runSeed, randomBot(seededRandom(runSeed, id))),
    );
    return { id, sensible, random };
  });
  const heroes = played.map(({ id, sensible }) => ({
    id,
    firstLand: shareOf(sensible, beatFirst),
    allLands: shareOf(sensible, beatAll),
    cards: standingsOf(id, sensible),
  }));
  const randomFirstLand = shareOf(
    played.flatMap(({ random }) => random),
    beatFirst,
  );
  const longestFightSeconds = played
    .flatMap(({ sensible, random }) => [...sensible, ...random])
    .reduce((longest, { longestFight }) => Math.max(longest, longestFight), 0);
  const counts = {
    cards: CARD_IDS.length,
    relics: RELIC_IDS.length,
    enemies: ENEMY_IDS.length,
    events: EVENT_IDS.length,
  };

  return {
    figures: [
      ...Object.entries(counts).map(([name, value]) => ({ name: `Content: ${name}`, value })),
      { name: 'Random play, first land, %', value: randomFirstLand * 100, most: 4.99 },
      ...heroes.flatMap(({ id, firstLand, allLands }) => [
        { name: `${id}, first land, %`, value: firstLand * 100, least: 55, most: 85 },
        { name: `${id}, all lands, %`, value: allLands * 100, least: 15, most: 45 },
      ]),
      {
        name: 'Between heroes, first land, points',
        value: spread(heroes.map(({ firstLand }) => firstLand * 100)),
        most: 15,
      },
      {
        name: 'Between heroes, all lands, points',
        value: spread(heroes.map(({ allLands }) => allLands * 100)),
        most: 15,
      },
      { name: 'Longest fight, s', value: longestFightSeconds, most: ENDLESS_SECONDS - 1 },
      { name: 'Card plays a second', value: playsPerSecond, least: 40_000 },
    ],
    lines: heroes.flatMap(({ id, cards }) => rankingLines(id, cards)),
    json: {
      runs,
      ...counts,
      randomFirstLand,
      heroes,
      longestFightSeconds,
      cardPlaysPerSecond: playsPerSecond,
    },
  };
};
