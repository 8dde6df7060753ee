import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '@/core/time/units';
import { createSandbox } from '@/game/sandbox';
import { enterMine, planToLastRow } from '@/game/scenarios/mine';
import { touchesReach } from './map/grid';
import { cellId, isOre } from './map/layout';
import { gridOf, objectsOf } from './queries/ground';

const pick = (items, choice) => items[choice % items.length];
const anyOre = ({ arena }, choice) => pick(objectsOf(arena).filter(isOre), choice);
const nearOre = ({ arena }, choice) =>
  pick(
    objectsOf(arena).filter((object) => isOre(object) && touchesReach(gridOf(arena), object)),
    choice,
  );
const onJob = (type) => (season, choice) => ({
  type,
  object: pick(season.arena.jobs, choice)?.object,
});

/** Each makes an action that is likely, but not sure, to be allowed. */
const MOVES = [
  ...Array(4).fill((season, choice) => ({ type: 'dig', object: nearOre(season, choice).id })),
  ...Array(2).fill((season, choice) => ({ type: 'plan', object: anyOre(season, choice).id })),
  ...Array(2).fill((_, choice) => ({ type: 'upgradeWorker', worker: choice % 3 })),
  ...['hurry', 'useShovel', 'useDrill'].map(onJob),
  ...['buyWorker', 'buyWorker', 'collectAll', 'cancelPlan', 'moveOn', 'claimDailyPack'].map(
    (type) => () => ({ type }),
  ),
  (season, choice) => ({ type: 'useTnt', cell: nearOre(season, choice) }),
  () => ({ type: 'buyPack', pack: 'casket' }),
];

const anyPause = fc.constantFrom(0, 0, 0, 3 * SECOND, 20 * SECOND, 10 * MINUTE, 9 * HOUR);
const anyStep = fc.record({ move: fc.nat(MOVES.length - 1), choice: fc.nat(999), pause: anyPause });
const anyPlay = fc.record({
  seed: fc.string(),
  steps: fc.array(anyStep, { minLength: 25, maxLength: 50 }),
});

function playOut({ seed, steps }, afterEachStep = () => {}) {
  const sandbox = createSandbox({ seed });
  const { mine, inventory } = sandbox.game;
  inventory.dispatch({ type: 'add', items: { gems: 100, shovel: 3, drill: 3, tnt: 3 } });
  mine.earnCoins(1800);
  for (const { move, choice, pause } of steps) {
    enterMine(sandbox);
    mine.dispatch(MOVES[move](mine.store.getState().season, choice));
    afterEachStep(sandbox);
    sandbox.wait(pause);
    afterEachStep(sandbox);
  }
  return sandbox;
}

const sectionsOf = ({ game }) => JSON.parse(game.save.print()).sections;

test('coins never go negative, and workers never share a cell with anything', () => {
  const crewSizes = new Set();
  function expectSound({ game }) {
    const { coins, season } = game.mine.store.getState();
    const grid = gridOf(season.arena);
    const cells = [...season.workers, ...season.arena.drops].map(({ cell }) => cellId(cell));
    crewSizes.add(season.workers.length);
    expect(Math.min(coins.earned, coins.bought)).toBeGreaterThanOrEqual(0);
    expect(new Set(cells).size).toBe(cells.length);
    expect(season.workers.every(({ cell }) => grid.isReachable(cell))).toBe(true);
    expect(game.save.status.getState().kind).toBe('saved');
  }
  fc.assert(
    fc.property(anyPlay, (play) => void playOut(play, expectSound)),
    { seed: 1, numRuns: 40 },
  );
  expect(crewSizes).toEqual(new Set([1, 2, 3]));
});

test('one long absence equals many short ones, open or closed', () => {
  const anyAbsence = fc.record({
    length: fc.oneof(...[MINUTE, HOUR, 6 * DAY].map((max) => fc.integer({ min: 1, max }))),
    isClosed: fc.boolean(),
  });
  fc.assert(
    fc.property(
      anyPlay,
      fc.array(anyAbsence, { minLength: 2, maxLength: 12 }),
      (play, absences) => {
        const [once, often] = [playOut(play), playOut(play)];
        for (const sandbox of [once, often]) {
          sandbox.game.mine.dispatch({ type: 'cancelPlan' });
          planToLastRow(sandbox);
        }
        const total = absences.reduce((sum, { length }) => sum + length, 0);
        const afterMany = absences.reduce((sandbox, { length, isClosed }) => {
          if (isClosed) return sandbox.reopen(length);
          sandbox.wait(length);
          return sandbox;
        }, often);
        expect(sectionsOf(afterMany)).toEqual(sectionsOf(once.reopen(total)));
      },
    ),
    { seed: 1, numRuns: 20 },
  );
});
