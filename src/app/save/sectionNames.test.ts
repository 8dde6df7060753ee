import { expect, test } from 'vitest';
import { createSandbox } from '@/game/sandbox';
import { text } from '../text/en';

test('every section of a save has a name that a player can be told', () => {
  const { sections } = JSON.parse(createSandbox().game.save.print());
  expect(Object.keys(text.save.sections).toSorted()).toEqual(Object.keys(sections).toSorted());
});
