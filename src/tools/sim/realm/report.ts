import { range } from '@/core/collections';
import { DAY } from '@/core/time/units';
import type { Report } from '../report';
import { median } from '../statistics';
import { openingTimes } from './catchUp';
import { playRealm } from './playRealm';
import { firstCampSeconds, leastCampProfit, recoveryHours } from './trials';

const USUAL_RUNS = 10;
const ABSENCES = [DAY, 30 * DAY, 300 * DAY, 365 * DAY];

/** The ranges are held against the quickest and the slowest run, not only against the median. */
export const realmReport: Report = ({ runs = USUAL_RUNS, seed, progress }) => {
  const [day = NaN, month = NaN, tenMonths = NaN, year = NaN] = openingTimes(seed, ABSENCES).map(
    median,
  );
  const games = range(runs).map((run) => {
    progress('Games', run, runs);
    const gameSeed = `${seed}/${run}`;
    return {
      ...playRealm(gameSeed),
      firstCampSeconds: firstCampSeconds(gameSeed),
      campProfit: leastCampProfit(gameSeed),
      recoveryHours: recoveryHours(gameSeed),
    };
  });
  const all = (key: keyof (typeof games)[number]): number[] => games.map((game) => game[key]);

  return {
    figures: [
      {
        name: 'First camp beaten and army home, slowest, s',
        value: Math.max(...all('firstCampSeconds')),
        most: 180,
      },
      {
        name: 'Twice the needed force: least gain from a camp',
        value: Math.min(...all('campProfit')),
        least: 1,
      },
      {
        name: 'Level 3 camp, slowest, h',
        value: Math.max(...all('thirdLevelCampHours')),
        most: 24,
      },
      { name: 'Castle, quickest, days', value: Math.min(...all('castleDays')), least: 7, most: 14 },
      { name: 'Castle, median, days', value: median(all('castleDays')) },
      { name: 'Castle, slowest, days', value: Math.max(...all('castleDays')), least: 7, most: 14 },
      { name: 'Marches by then, median', value: median(all('marches')) },
      { name: 'Raids by then, median', value: median(all('raids')) },
      { name: 'Soldiers after it, median', value: median(all('soldiers')) },
      {
        name: 'Ruined town can beat a camp, slowest, h',
        value: Math.max(...all('recoveryHours')),
        most: 48,
      },
      { name: 'Opening a busy realm after 30 days, CPU ms', value: month, most: 50 },
      { name: 'After 300 days, against 30', value: tenMonths / month, most: 2 },
      { name: 'After a year, against a day', value: year / day, most: 2 },
    ],
    json: {
      runs,
      firstCampSeconds: median(all('firstCampSeconds')),
      leastCampProfit: Math.min(...all('campProfit')),
      thirdLevelCampHours: median(all('thirdLevelCampHours')),
      castleDays: median(all('castleDays')),
      recoveryHours: median(all('recoveryHours')),
      catchUp30DaysMs: month,
      catchUp300DaysMs: tenMonths,
    },
  };
};
