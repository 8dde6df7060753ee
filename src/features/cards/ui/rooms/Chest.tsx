import type { ReactNode } from 'react';
import { vignettes } from '../../art/vignettes';
import type { StageOf } from '../../rules/run/state';
import { useWords } from '../useWords';
import { Gains } from './Gains';
import { RoomPage } from './RoomPage';

export function Chest({ stage: { gains } }: { readonly stage: StageOf<'chest'> }): ReactNode {
  const { t } = useWords();
  return (
    <RoomPage
      title={t('rooms.chest.name')}
      picture={gains ? vignettes.openedChest : vignettes.chest}
      story={t(gains ? 'chest.opened' : 'chest.story')}
    >
      {gains && <Gains gains={gains} />}
    </RoomPage>
  );
}
