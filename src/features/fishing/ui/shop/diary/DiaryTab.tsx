import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge, Button, Meter, Note, Stack } from '@/ui';
import { WATER_IDS } from '../../../content/waters';
import { diaryPage } from '../../../rules/queries/diary';
import { waterOf } from '../../../rules/waters';
import { useFishingState } from '../../context';
import { Cards } from '../Card';
import { Reward } from '../rewards/Reward';
import styles from './Diary.module.css';
import { EntryCard } from './EntryCard';
import { VariantKey } from './Variants';

export function DiaryTab(): ReactNode {
  const { t } = useTranslation(['shop', 'fishing']);
  const state = useFishingState((whole) => whole);
  const ready = WATER_IDS.filter((id) => diaryPage(state, id).status === 'ready');
  const [water, setWater] = useState(ready[0] ?? waterOf(state));
  const { species, boss, found, reward, status } = diaryPage(state, water);
  const progress = { value: found, max: species.length };
  return (
    <Stack gap={2}>
      <div className={styles.head}>
        <div className={styles.waters}>
          {WATER_IDS.map((id) => (
            <Button
              key={id}
              size="small"
              variant={id === water ? 'gold' : 'secondary'}
              aria-pressed={id === water}
              onClick={() => setWater(id)}
            >
              {t(`fishing:shortWaters.${id}`)}{' '}
              {ready.includes(id) && <Badge className={styles.ready}>!</Badge>}
            </Button>
          ))}
        </div>
        <div data-card tabIndex={-1} className={styles.found}>
          <Meter
            captioned
            label={t('diary.found')}
            {...progress}
            valueText={t('outOf', progress)}
          />
          <Reward status={status} coins={reward} action={{ type: 'claimPage', water }} />
        </div>
      </div>
      {status === 'open' && <Note>{t('diary.reward')}</Note>}
      <Cards>
        {[...species, boss].map((entry) => (
          <EntryCard key={entry.id} entry={entry} />
        ))}
      </Cards>
      <VariantKey />
    </Stack>
  );
}
