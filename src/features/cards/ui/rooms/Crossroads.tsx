import type { ReactNode } from 'react';
import { heroVignettes } from '../../art/vignettes';
import { spoilsOf } from '../../rules/run/spoils';
import { heroOf, landOf } from '../../rules/run/state';
import { ActionButton } from '../run/ActionButton';
import { useTable } from '../run/table';
import { useWords } from '../useWords';
import { Option, RoomPage } from './RoomPage';

export function Crossroads(): ReactNode {
  const { t, lore } = useWords();
  const { run } = useTable();
  const land = lore(`lands.${landOf({ land: run.land + 1 })}`);
  return (
    <RoomPage
      title={t('crossroads.title')}
      picture={heroVignettes[heroOf(run)].crossroads}
      story={t('crossroads.story')}
    >
      <Option note={t('crossroads.pressOnNote', { land })}>
        <ActionButton wide variant="primary" action={{ type: 'pressOn' }}>
          {t('crossroads.pressOn')}
        </ActionButton>
      </Option>
      <Option note={t('crossroads.goHomeNote', { gold: spoilsOf(run, 'home') })}>
        <ActionButton wide variant="gold" action={{ type: 'goHome' }}>
          {t('crossroads.goHome')}
        </ActionButton>
      </Option>
    </RoomPage>
  );
}
