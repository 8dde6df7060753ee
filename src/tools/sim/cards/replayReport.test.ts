import { expect, test } from 'vitest';
import { readReplay } from '@/features/cards/rules/replay/code';
import { playBack } from '@/features/cards/rules/replay/playback';
import { replayReport } from './replayReport';

test('the printed code plays back to a won run', () => {
  const [code] = replayReport({ seed: 'sim', progress: () => {} }).lines;
  const { run } = playBack(readReplay(code).value).steps.at(-1);
  expect(run.stage).toEqual({ kind: 'over', ending: 'won' });
});
