import { codeOf } from '@/features/cards/rules/replay/code';
import { createSandbox } from '@/game/sandbox';
import { reachStage, runOf } from '@/game/scenarios/cards';
import type { Report } from '../report';

/** The code of a run that the bot has won under today's rules, for the tests to keep. */
export const replayReport: Report = ({ seed }) => {
  const sandbox = createSandbox();
  reachStage(sandbox, 'over', { seed });
  const code = codeOf(runOf(sandbox)) ?? '';
  return { figures: [], lines: [code], json: { code } };
};
