import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { List, ListRow, Note } from '@/ui';
import { HasteButton, TimeMeter } from '@/ui/realm';
import { useLive } from '@/ui/services';
import { BUILDING_QUEUE_LENGTH } from '../../content/balance';
import { ActionButton } from '../ActionButton';
import { useTown } from '../context';
import { useBuildingLabel } from './useBuildingLabel';

export function WorkQueue(): ReactNode {
  const { t } = useTranslation('town');
  const labelOf = useBuildingLabel();
  const queue = useLive(useTown().queue);
  if (queue.length === 0) return null;
  const title = t('queue.title', { taken: queue.length, most: BUILDING_QUEUE_LENGTH });
  return (
    <div>
      <strong>{title}</strong>
      <List label={title}>
        {queue.map(({ building, level, startsAt, endsAt }, place) => (
          <ListRow
            key={`${building} ${level}`}
            title={labelOf(building, level)}
            action={
              <ActionButton
                size="small"
                sound={null}
                aria-label={`${t('queue.cancel')}: ${labelOf(building, level)}`}
                action={{ type: 'cancelOrder', building, level }}
              >
                {t('queue.cancel')}
              </ActionButton>
            }
          >
            <TimeMeter
              label={t(place === 0 ? 'queue.building' : 'queue.waiting')}
              from={startsAt}
              until={endsAt}
            />
            {place === 0 && <HasteButton target={{ kind: 'building' }} />}
          </ListRow>
        ))}
      </List>
      <Note>{t('queue.refund')}</Note>
    </div>
  );
}
