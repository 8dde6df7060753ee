import { expect, test } from 'vitest';
import { createSandbox } from '@/game/sandbox';
import { digUntilDropLies, enterMine, play, upgradeTo } from '@/game/scenarios/mine';
import { stateOf } from '../stories/smallMine';

test('the tutorial follows real actions', () => {
  const mine = createSandbox();
  const steps = [
    enterMine,
    digUntilDropLies,
    () => play(mine, { type: 'collectAll' }),
    () => upgradeTo(mine, 2),
    () => play(mine, { type: 'plan', object: '4,4' }),
  ].map((step) => {
    step(mine);
    return stateOf(mine).tutorial;
  });
  expect(steps).toEqual(['dig', 'collect', 'upgrade', 'plan', 'done']);
});
