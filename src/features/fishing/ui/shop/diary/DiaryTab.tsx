import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge, Button, Meter, Row, Stack } from '@/ui';
import { WATER_IDS } from '../../../content/waters';
import { diaryPage } from '../../../rules/queries/diary';
import { waterOf } from '../../../rules/waters';
import { useFishingState } from '../../context';
import { Card, Cards, Note } from '../Card';
import { Reward } from '../rewards/Reward';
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
    <Stack>
      <Row wrap gap={1} justify="center">
        {WATER_IDS.map((id) => (
          <Button
            key={id}
            size="small"
            variant={id === water ? 'gold' : 'secondary'}
            aria-pressed={id === water}
            onClick={() => setWater(id)}
          >
            {t(`fishing:waters.${id}`)} {ready.includes(id) && <Badge>!</Badge>}
          </Button>
        ))}
      </Row>
      <Cards>
        <Card label={t('diary.found')} highlighted={status === 'ready'}>
          <Meter
            captioned
            label={t('diary.found')}
            {...progress}
            valueText={t('outOf', progress)}
          />
          <Row justify="space-between">
            <Note>{status === 'open' && t('diary.reward')}</Note>
            <Reward status={status} coins={reward} action={{ type: 'claimPage', water }} />
          </Row>
        </Card>
      </Cards>
      <Cards>
        {[...species, boss].map((entry) => (
          <EntryCard key={entry.id} entry={entry} />
        ))}
      </Cards>
      <VariantKey />
    </Stack>
  );
}
