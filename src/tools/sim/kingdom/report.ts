import { isDeepStrictEqual } from 'node:util';
import { range } from '@/core/collections';
import { ITEM_IDS } from '@/core/items';
import { STEP_IDS } from '@/features/tale/content/steps';
import type { Report } from '../report';
import { measureExchanges } from './exchanges';
import { gainfulExchanges } from './ledger';
import { playKingdom } from './playKingdom';

/** A safe opens only when the mine's first season ends. */
const USUAL_DAYS = 15;
const MOST_SAVE_BYTES = 150_000;

/** Reading a save may put an object's keys in another order. */
const areAlike = (one: string, other = 'null'): boolean =>
  isDeepStrictEqual(JSON.parse(one), JSON.parse(other));

/** Each game is played twice, with and without reloads. Of several, the worst figures are given. */
export const kingdomReport: Report = ({ runs = 1, seed, progress }) => {
  const games = range(runs).map((run) => {
    const play = (reloads: boolean): ReturnType<typeof playKingdom> =>
      playKingdom(`${seed}/${run}`, {
        reloads,
        onDay: (day) =>
          progress(
            `Game ${run + 1}, ${reloads ? 'reloaded' : 'left open'}, days`,
            Math.min(day, USUAL_DAYS - 1),
            USUAL_DAYS,
          ),
      });
    const [{ sandbox, saves, dropsUsed, days, castleDays, actions }, twin] = [
      play(true),
      play(false),
    ];
    return {
      days,
      castleDays,
      actions,
      taleStepsDone: sandbox.game.tale.read().claimed.length,
      dropKindsUsed: dropsUsed.size,
      saveBytes: new TextEncoder().encode(saves.at(-1)).length,
      reloads: saves.length,
      reloadDifferences: saves.filter((save, visit) => !areAlike(save, twin.saves[visit])).length,
      unused: ITEM_IDS.filter((item) => !dropsUsed.has(item)),
    };
  });
  type Key = Exclude<keyof (typeof games)[number], 'unused'>;
  const most = (key: Key): number => Math.max(...games.map((game) => game[key]));
  const least = (key: Key): number => Math.min(...games.map((game) => game[key]));
  const exchanges = measureExchanges();
  const gainful = gainfulExchanges(exchanges);

  const json = {
    runs,
    days: most('days'),
    castleDays: most('castleDays'),
    actions: most('actions'),
    taleStepsDone: least('taleStepsDone'),
    taleSteps: STEP_IDS.length,
    dropKindsUsed: least('dropKindsUsed'),
    saveBytes: most('saveBytes'),
    reloads: least('reloads'),
    reloadDifferences: most('reloadDifferences'),
    exchanges: exchanges.length,
    gainfulExchanges: gainful.length,
  };
  return {
    json,
    figures: [
      { name: 'The castle is taken, days', value: json.castleDays, most: 14 },
      { name: 'Everything is done, days', value: json.days },
      { name: 'Actions, not counting the rod', value: json.actions },
      { name: 'Steps of the tale', value: json.taleStepsDone, least: json.taleSteps },
      { name: 'Kinds of drop used', value: json.dropKindsUsed, least: ITEM_IDS.length },
      { name: 'The last save, bytes', value: json.saveBytes, most: MOST_SAVE_BYTES },
      { name: 'Reloads', value: json.reloads },
      { name: 'Saves unlike those of a game left open', value: json.reloadDifferences, most: 0 },
      { name: 'Exchanges measured', value: json.exchanges },
      { name: 'Exchanges in a loop that gains', value: json.gainfulExchanges, most: 0 },
    ],
    lines: [
      ...games.flatMap(({ unused }) => unused.map((item) => `Never used: ${item}`)),
      ...gainful.map((name) => `Gains: ${name}`),
    ],
  };
};
