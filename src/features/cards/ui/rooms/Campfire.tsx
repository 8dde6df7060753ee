import type { ReactNode } from 'react';
import { heroVignettes } from '../../art/vignettes';
import { cardsFitFor } from '../../rules/run/cardWork';
import { restHealing } from '../../rules/run/perks';
import { heroOf } from '../../rules/run/state';
import { ActionButton } from '../run/ActionButton';
import { useTable } from '../run/table';
import { useWords } from '../useWords';
import { CardPicker } from './CardPicker';
import { Option, RoomPage } from './RoomPage';

export function Campfire(): ReactNode {
  const { t } = useWords();
  const { run } = useTable();
  return (
    <RoomPage
      title={t('rooms.campfire.name')}
      picture={heroVignettes[heroOf(run)].campfire}
      story={t('campfire.story')}
    >
      <Option note={t('campfire.heals', { amount: restHealing(run) })}>
        <ActionButton wide variant="gold" action={{ type: 'rest' }}>
          {t('campfire.rest')}
        </ActionButton>
      </Option>
      <Option note={t('campfire.upgrades')}>
        <CardPicker
          wide
          label={t('pick.upgrade')}
          cards={cardsFitFor(run, 'upgrade')}
          actionFor={(copy) => ({ type: 'upgradeCard', copy })}
          changes={() => ({ upgraded: true })}
        />
      </Option>
    </RoomPage>
  );
}
