import { expect, test } from 'vitest';
import { RESOURCE_IDS } from '@/core/resources';
import { must } from '@/core/result';
import { DAY, MINUTE } from '@/core/time/units';
import { STEP_IDS, STEPS } from '@/features/tale/content/steps';
import { PLACE_OF } from '@/features/tale/content/errands';
import { isEndingDue } from '@/features/tale/rules/steps';
import { createSandbox } from '@/game/sandbox';
import { grownTown, startTraining, train } from '@/game/scenarios/realm';
import { follow } from './follower';

const claimed = ({ game }) => game.tale.read().claimed;

test.each(['one', 'two', 'three'])(
  'a newcomer wins something in all four games within ten minutes: %s',
  (seed) => {
    const sandbox = createSandbox({ seed });
    const start = sandbox.clock.now();
    while (claimed(sandbox).length < 4) expect(follow(sandbox).obstacle).toBeUndefined();

    expect(claimed(sandbox).map((id) => PLACE_OF[STEPS[id].deed])).toEqual([
      'mine',
      'world',
      'fishing',
      'cards',
    ]);
    expect(sandbox.clock.now() - start).toBeLessThan(10 * MINUTE);
  },
);

function spendEverything({ game: { town, army, inventory, mine, fishing } }) {
  army.dispatch({ type: 'dismiss', soldiers: army.roster().free });
  for (const resource of RESOURCE_IDS) must(town.pay({ [resource]: town.amount(resource) }));
  must(inventory.dispatch({ type: 'take', items: inventory.read().counts }));
  while (mine.dispatch({ type: 'upgradeWorker', worker: 0 }).ok);
  while (fishing.dispatch({ type: 'buySlot' }).ok || fishing.dispatch({ type: 'buyLantern' }).ok);
  expect([town.amount('gold'), army.roster().free.infantry]).toEqual([0, 0]);
}

test('the tale is finished by one who spends everything as each chapter opens', () => {
  const sandbox = createSandbox({ seed: 'spendthrift' });
  const { tale } = sandbox.game;
  const start = sandbox.clock.now();
  const obstacles = new Set();
  let chaptersSeen = 0;

  while (tale.next() && sandbox.clock.now() - start < 40 * DAY) {
    if (tale.steps().length > chaptersSeen * 5) {
      chaptersSeen++;
      spendEverything(sandbox);
    }
    obstacles.add(follow(sandbox)?.obstacle?.kind);
  }

  expect(claimed(sandbox).toSorted()).toEqual(STEP_IDS.toSorted());
  expect(isEndingDue(tale.read())).toBe(true);
  expect([...obstacles]).toEqual(expect.arrayContaining(['underWay', 'food', 'soldiers']));
}, 120_000);

const castle = { ...STEPS.castle, progress: 0, place: 'world', status: 'open' };

test('for the castle the cat asks for engines until they would level its walls, then riders', () => {
  const sandbox = createSandbox();
  const { town, tale } = sandbox.game;
  const asked = () => {
    town.credit({ food: 500, gold: 500, metal: 500 });
    return tale.obstacleTo(castle)?.kind;
  };
  grownTown(sandbox, 7);
  train(sandbox, { siege: 49 });
  expect(asked()).toBe('engines');
  startTraining(sandbox, 'siege', 1);
  expect(asked()).toBe('riders');
});

test('the cat does not wait for newcomers when the largest houses are full of infantry', () => {
  const sandbox = createSandbox();
  const { town, tale } = sandbox.game;
  grownTown(sandbox, 10);
  town.credit({ food: 50_000, gold: 5000, metal: 5000 });
  sandbox.wait(3 * DAY);
  startTraining(sandbox, 'infantry', town.people().spare);
  sandbox.wait(DAY);
  expect(tale.obstacleTo(castle)?.kind).toBe('crowded');
});
