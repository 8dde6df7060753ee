import type { ReactNode } from 'react';
import { vignettes } from '../../art/vignettes';
import type { StageOf } from '../../rules/run/state';
import { ActionButton } from '../run/ActionButton';
import { useWords } from '../useWords';
import { Outcome } from './Outcome';
import { RoomPage } from './RoomPage';

export function Chest({ stage: { gains } }: { readonly stage: StageOf<'chest'> }): ReactNode {
  const { t } = useWords();
  return (
    <RoomPage
      title={t('rooms.chest.name')}
      picture={gains ? vignettes.openedChest : vignettes.chest}
      story={t(gains ? 'chest.opened' : 'chest.story')}
    >
      {gains ? (
        <Outcome gains={gains} />
      ) : (
        <ActionButton wide variant="primary" action={{ type: 'openChest' }}>
          {t('chest.open')}
        </ActionButton>
      )}
    </RoomPage>
  );
}
