import { range } from '@/core/collections';
import { DAY, MINUTE, SECOND } from '@/core/time/units';
import { DESIGNED_ARENAS } from '@/features/mine/content/arenas';
import { SEASON } from '@/features/mine/content/balance';
import type { Report } from '../report';
import { median } from '../statistics';
import { playFirstSitting, playSeason } from './pacing';

const USUAL_RUNS = 10;

/** The ranges are held against the quickest and the slowest run, not only against the median. */
export const mineReport: Report = ({ runs = USUAL_RUNS, seed, progress }) => {
  const games = range(runs).map((run) => {
    progress('Games', run, runs);
    return { ...playFirstSitting(`${seed}/${run}`), arenas: playSeason(`${seed}/${run}`) };
  });
  const oreSeconds = games.map(({ firstOre }) => firstOre / SECOND);
  const upgradeSeconds = games.map(({ firstUpgrade }) => firstUpgrade / SECOND);
  const arenaMinutes = games.map(({ firstArena }) => firstArena / MINUTE);
  const daysUntil = (arena: number): number[] =>
    games.map(({ arenas }) => (arenas.at(arena) ?? Infinity) / DAY);

  return {
    figures: [
      { name: 'First ore dug, slowest, s', value: Math.max(...oreSeconds), most: 10 },
      { name: 'First upgrade, slowest, s', value: Math.max(...upgradeSeconds), most: 120 },
      { name: 'First arena, quickest, min', value: Math.min(...arenaMinutes), least: 15, most: 30 },
      { name: 'First arena, slowest, min', value: Math.max(...arenaMinutes), least: 15, most: 30 },
      ...DESIGNED_ARENAS.map((_, arena) => ({
        name: `Three visits a day: arena ${arena + 1}, median, days`,
        value: median(daysUntil(arena)),
      })),
      {
        name: `All ${DESIGNED_ARENAS.length} arenas, slowest, days`,
        value: Math.max(...daysUntil(-1)),
        most: SEASON.duration / DAY,
      },
    ],
    json: {
      runs,
      firstOreSeconds: median(oreSeconds),
      firstUpgradeSeconds: median(upgradeSeconds),
      firstArenaMinutes: median(arenaMinutes),
      allArenasDays: median(daysUntil(-1)),
    },
  };
};
