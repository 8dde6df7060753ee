import type { ReactNode } from 'react';
import { heroVignettes, vignettes } from '../../art/vignettes';
import { codeOf, resultOf } from '../../rules/replay/code';
import { type Ending, heroOf } from '../../rules/run/state';
import { useCardsState } from '../context';
import { CopyButton } from '../replay/CopyButton';
import { RunFacts } from '../replay/RunFacts';
import { useTable } from '../run/table';
import { useWords } from '../useWords';
import { RoomPage } from './RoomPage';

const PICTURES = {
  won: 'victory',
  home: 'homecoming',
  fallen: 'fallen',
  abandoned: 'forestEdge',
} as const;

export function RunOver({ ending }: { readonly ending: Ending }): ReactNode {
  const { t } = useWords();
  const { run, isReplay } = useTable();
  const code = codeOf(run);
  const pictures = { ...vignettes, ...heroVignettes[heroOf(run)] };
  const unlocked = useCardsState((state) => state.unlocked);
  const isWon = ending === 'won';
  const hasOpenedDifficulty = isWon && !isReplay && unlocked === run.setup.difficulty + 1;
  return (
    <RoomPage
      title={t(`endings.${ending}`)}
      picture={pictures[PICTURES[ending]]}
      story={isWon ? t('epilogue.story') : undefined}
    >
      {hasOpenedDifficulty && <strong>{t('epilogue.opened', { difficulty: unlocked })}</strong>}
      <RunFacts setup={run.setup} result={resultOf(run, ending)} />
      {!isReplay && code && <CopyButton code={code} />}
    </RoomPage>
  );
}
