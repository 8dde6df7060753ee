import { type ReactNode, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, deferred, Facts, Plaque, Row, Stack, Title, useFormat } from '@/ui';
import { ItemAmount } from '@/ui/items';
import { rewardsIn } from '../rules/queries/progress';
import styles from './BetweenSeasons.module.css';
import { useMine, useMineState } from './context';
import { Coins } from './rewards/Coins';
import { Rewards } from './rewards/Rewards';

const EveningCamp = deferred(async () => (await import('./EveningCamp')).EveningCamp, {
  unasked: true,
});

/** Shows how the last season ended. With nothing to show, coming here starts the next. */
export function BetweenSeasons({ exit }: { readonly exit: ReactNode }): ReactNode {
  const { t } = useTranslation('mine');
  const format = useFormat();
  const mine = useMine();
  const summary = useMineState((state) => state.summary);

  useEffect(() => {
    if (!summary) mine.dispatch({ type: 'enter' });
  }, [mine, summary]);

  if (!summary) return null;
  const { record, coins, gems, drops } = summary;
  return (
    <div className={styles.page}>
      <EveningCamp />
      <Plaque padding="roomy" className={styles.summary}>
        <Title level={2}>{t('season.over', { number: record.season })}</Title>
        <Stack gap={2} className={styles.results}>
          <Facts
            rows={[
              { label: t('season.bestWorker'), value: record.topLevel },
              { label: t('arenas.totalDepth'), value: format.number(record.depth) },
              { label: t('arenas.completed'), value: record.arenas },
              {
                label: t('season.unspent'),
                value: <Coins amount={coins} />,
                next: <ItemAmount item="gems" count={gems} />,
              },
            ]}
          />
          <Rewards title={t('season.leftLying')} rewards={rewardsIn(drops)} />
          <p>{t('season.mailed')}</p>
        </Stack>
        <Row justify="center" gap={3} className={styles.ways}>
          {exit}
          <Button variant="primary" onClick={() => mine.dispatch({ type: 'dismissSummary' })}>
            {t('season.next')}
          </Button>
        </Row>
      </Plaque>
    </div>
  );
}
