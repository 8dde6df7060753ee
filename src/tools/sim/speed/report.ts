import { range } from '@/core/collections';
import { DAY } from '@/core/time/units';
import { busyKingdom } from '@/game/scenarios/busyKingdom';
import { cardPlaysPerSecond } from '../cards/speed';
import { openingTimes } from '../realm/catchUp';
import type { Report } from '../report';
import { median } from '../statistics';
import { growth } from './growth';
import { savingCost } from './saving';

const USUAL_RUNS = 3;

export const speedReport: Report = ({ runs = USUAL_RUNS, seed, progress }) => {
  progress('Measuring', 0, 4);
  const plays = median(range(runs).map(cardPlaysPerSecond));
  progress('Measuring', 1, 4);
  const openings = openingTimes(seed, [30 * DAY, 300 * DAY], busyKingdom);
  const [month = NaN, tenMonths = NaN] = openings.map(median);
  progress('Measuring', 2, 4);
  const { arena, deck, marches } = growth(seed);
  progress('Measuring', 3, 4);
  const { saveMs, saveBytes } = savingCost();

  return {
    figures: [
      { name: 'Catch-up of a busy kingdom, 30 days, ms', value: month, most: 50 },
      { name: 'The first of them, in a cold engine, ms', value: openings[0]?.[0] ?? NaN },
      { name: 'Catch-up of 300 days, against 30', value: tenMonths / month, most: 2 },
      { name: "Checking and writing a finished game's save, ms", value: saveMs, most: 5 },
      { name: "A finished game's save, kB", value: saveBytes / 1000, most: 150 },
      { name: 'Card plays a second', value: plays, least: 40_000 },
      { name: 'Time for ten times the arena', value: arena, most: 12 },
      { name: 'Time for ten times the deck', value: deck, most: 12 },
      { name: 'Time for ten times the marches', value: marches, most: 12 },
    ],
    json: {
      cardPlaysPerSecond: plays,
      catchUp30DaysMs: month,
      catchUp300DaysMs: tenMonths,
      saveMs,
      saveBytes,
      tenTimesTheSize: { arena, deck, marches },
    },
  };
};
