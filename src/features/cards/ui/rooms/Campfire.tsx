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
  const amount = restHealing(run);
  return (
    <RoomPage
      title={t('rooms.campfire.name')}
      picture={heroVignettes[heroOf(run)].campfire}
      story={t('campfire.story')}
    >
      <Option note={amount > 0 ? t('campfire.heals', { amount }) : t('campfire.unhurt')}>
        <ActionButton wide variant={amount > 0 ? 'gold' : 'secondary'} action={{ type: 'rest' }}>
          {t(amount > 0 ? 'campfire.rest' : 'walkOn')}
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
