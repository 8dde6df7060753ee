import { range } from '@/core/collections';
import { seedStream } from '@/core/random';
import { must } from '@/core/result';
import { DAY } from '@/core/time/units';
import { PLAIN } from '@/features/cards/content/difficulties';
import { HEROES } from '@/features/cards/content/heroes';
import { reduceFight } from '@/features/cards/rules/fight/reducer';
import { startFight } from '@/features/cards/rules/fight/start';
import { pilesOf } from '@/features/cards/rules/queries/piles';
import { ARENA_ROWS } from '@/features/mine/content/balance';
import { generateArena } from '@/features/mine/rules/map/generate';
import { lineUp } from '@/features/mine/rules/play/arenas';
import { routeToLastRow } from '@/features/mine/rules/queries/routes';
import { MOST_MARCHES } from '@/features/world/content/map';
import { createSandbox } from '@/game/sandbox';
import { fightOf, startFirstFight } from '@/game/scenarios/cards';
import { enterMine, seasonOf } from '@/game/scenarios/mine';
import { nearest, raise, send, train } from '@/game/scenarios/realm';
import { cpuMilliseconds } from '../cpuMilliseconds';
import { median } from '../statistics';

const TIMES_LARGER = 10;
const TRIES = 21;
/** Until the engine has compiled the work, its time says nothing about its size. */
const WARM_UPS = 10;
const FIRST_GENERATED_ARENA = 7;
const FIGHTS = 200;
const MARCH_SIZE = 5;

/** Sets up work at so many times the usual size. Only what it returns is timed. */
type Job = (times: number, seed: string) => () => void;

/** Reading an arena's map, and finding the quickest way to its last row. */
const arena: Job = (times, seed) => {
  const sandbox = createSandbox({ seed });
  enterMine(sandbox);
  const season = seasonOf(sandbox);
  const rows = ARENA_ROWS.least * times;
  const map = generateArena(seed, FIRST_GENERATED_ARENA, { least: rows, most: rows });
  const dug = { ...season.arena, ground: { map, cleared: [] } };
  return () => {
    const workers = lineUp(dug, [1]);
    if (!routeToLastRow({ ...season, arena: dug, workers }, sandbox.clock.now()))
      throw new Error('The arena has no way through');
  };
};

/** Whole fights, each dealt anew and its piles looked through, with every starting card that many times over. */
const deck: Job = (times, seed) => {
  const sandbox = createSandbox({ seed });
  startFirstFight(sandbox, { seed });
  const fight = fightOf(sandbox);
  const cards = [...fight.draw, ...fight.hand.filter((card) => card !== null)];
  const setup = {
    hero: { id: 'ilya', hp: HEROES.ilya.hp, maxHp: HEROES.ilya.hp },
    deck: range(times)
      .flatMap(() => cards)
      .map((card, id) => ({ ...card, id })),
    relics: [],
    enemies: ['wolf'],
    kind: 'fight',
    difficulty: PLAIN,
  } as const;
  return () => {
    for (const round of range(FIGHTS)) {
      let state = startFight({ ...setup, random: seedStream(seed, round) });
      pilesOf(setup.deck, state);
      while (!state.outcome) {
        const played = reduceFight(state, {
          type: 'play',
          slot: state.hand.findIndex(Boolean),
          target: 1,
        });
        state = must(played.ok ? played : reduceFight(state, { type: 'wait' })).state;
      }
    }
  };
};

/** Marches that all go out, fight and come home during one absence. */
const marches: Job = (times, seed) => {
  const sandbox = createSandbox({ seed });
  raise(sandbox, 'houses', 5);
  train(sandbox, { infantry: MOST_MARCHES * MARCH_SIZE });
  const camp = nearest(sandbox, 'camp').id;
  range((MOST_MARCHES / TIMES_LARGER) * times).forEach(() => send(sandbox, camp, MARCH_SIZE));
  return () => sandbox.wait(DAY);
};

function growthOf(job: Job, seed: string): number {
  const rounds = range(WARM_UPS + TRIES)
    .map((round) =>
      [1, TIMES_LARGER].map((times) => cpuMilliseconds(job(times, `${seed}/${round}`))),
    )
    .slice(WARM_UPS);
  return (
    median(rounds.map(([, large = NaN]) => large)) / median(rounds.map(([usual = NaN]) => usual))
  );
}

/** How many times longer each takes at ten times the usual size. */
export const growth = (seed: string): Record<'arena' | 'deck' | 'marches', number> => ({
  arena: growthOf(arena, seed),
  deck: growthOf(deck, seed),
  marches: growthOf(marches, seed),
});
