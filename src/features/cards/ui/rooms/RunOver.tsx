import type { ReactNode } from 'react';
import { Button } from '@/ui';
import { vignettes } from '../../art/vignettes';
import { codeOf, resultOf } from '../../rules/replay/code';
import type { Ending } from '../../rules/run/state';
import { useCards } from '../context';
import { CopyButton } from '../replay/CopyButton';
import { RunFacts } from '../replay/RunFacts';
import { useTable } from '../run/table';
import { useWords } from '../useWords';
import { Exit, RoomPage } from './RoomPage';

const PICTURES = {
  won: 'victory',
  home: 'homecoming',
  fallen: 'fallen',
  abandoned: 'forestEdge',
} as const;

export function RunOver({ ending }: { readonly ending: Ending }): ReactNode {
  const { t } = useWords();
  const cards = useCards();
  const { run, isReplay } = useTable();
  const code = codeOf(run);
  return (
    <RoomPage title={t(`endings.${ending}`)} picture={vignettes[PICTURES[ending]]}>
      <RunFacts setup={run.setup} result={resultOf(run, ending)} />
      {!isReplay && (
        <>
          {code && <CopyButton code={code} />}
          <Exit>
            <Button variant="primary" onClick={() => cards.dispatch({ type: 'closeRun' })}>
              {t('menu.toEdge')}
            </Button>
          </Exit>
        </>
      )}
    </RoomPage>
  );
}
