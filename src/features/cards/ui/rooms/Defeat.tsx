import type { ReactNode } from 'react';
import { heroVignettes } from '../../art/vignettes';
import type { FightKind } from '../../content/balance';
import { heroOf, landOf } from '../../rules/run/state';
import { ActionButton } from '../run/ActionButton';
import { RunBar } from '../run/RunBar';
import { useTable } from '../run/table';
import { Tablecloth } from '../run/Tablecloth';
import { useWords } from '../useWords';
import { RoomPage } from './RoomPage';

interface DefeatProps {
  readonly rank: FightKind;
  readonly tools: ReactNode;
}

export function Defeat({ rank, tools }: DefeatProps): ReactNode {
  const { t } = useWords();
  const { run } = useTable();
  const isLegend = run.setup.mode === 'legend';
  const inTale = rank === 'boss' ? 'defeat.boss' : 'defeat.tale';
  return (
    <Tablecloth land={landOf(run)} bar={<RunBar tools={tools} />}>
      <RoomPage
        title={t('defeat.title')}
        picture={heroVignettes[heroOf(run)][isLegend ? 'fallen' : 'defeat']}
        story={t(isLegend ? 'defeat.legend' : inTale)}
      >
        <ActionButton wide variant="primary" action={{ type: 'leaveFight' }}>
          {t(isLegend ? 'onward' : 'defeat.toMap')}
        </ActionButton>
      </RoomPage>
    </Tablecloth>
  );
}
