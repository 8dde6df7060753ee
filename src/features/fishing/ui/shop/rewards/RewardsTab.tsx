import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Glyph, Icon, List, ListRow, Note } from '@/ui';
import { useMoment } from '@/ui/services';
import brokenShield from '~icons/game-icons/broken-shield';
import shield from '~icons/game-icons/checked-shield';
import { dailyQuests, type Streak, streakOf } from '../../../rules/queries/rewards';
import { useFishingState } from '../../context';
import { useWording } from '../../useWording';
import { Card, CardHead, Shelf } from '../Card';
import { Coins } from '../../Coins';
import shopStyles from '../Shop.module.css';
import { Progress } from './Progress';
import { Reward } from './Reward';
import styles from './Rewards.module.css';

function Week({ streak }: { readonly streak: Streak }): ReactNode {
  const { t } = useTranslation('shop');
  return (
    <ol className={styles.week}>
      {streak.pay.map((coins, index) => {
        const day = index + 1;
        return (
          <li
            key={day}
            className={styles.day}
            data-paid={day <= streak.length}
            aria-current={day === streak.length && 'date'}
          >
            {t('rewards.day', { day })}
            <Coins amount={coins} />
            {day <= streak.length && (
              <Glyph name="check" label={t('rewards.paid')} className={styles.tick} />
            )}
          </li>
        );
      })}
    </ol>
  );
}

export function RewardsTab(): ReactNode {
  const { t } = useTranslation('shop');
  const wording = useWording();
  const state = useFishingState((whole) => whole);
  const today = useMoment((moment) => moment.today);
  const streak = streakOf(state, today);
  const shieldState = streak.hasShield ? 'shieldReady' : 'shieldSpent';
  return (
    <div className={shopStyles.columns}>
      <Shelf title={t('rewards.quests')}>
        <List>
          {dailyQuests(state, today).map((quest) => (
            <Card
              key={quest.index}
              label={wording.quest(quest)}
              highlighted={quest.status === 'ready'}
            >
              <CardHead
                title={wording.quest(quest)}
                action={
                  <Reward
                    status={quest.status}
                    coins={quest.pay}
                    action={{ type: 'claimQuest', index: quest.index }}
                  />
                }
              />
              <Progress label={wording.quest(quest)} value={quest.progress} max={quest.goal} />
            </Card>
          ))}
        </List>
        <Note>{t('rewards.newQuests')}</Note>
      </Shelf>
      <Shelf title={t('rewards.streak')}>
        <Week streak={streak} />
        <Note>{t('rewards.streakNote')}</Note>
        <List>
          <ListRow
            picture={<Icon shape={streak.hasShield ? shield : brokenShield} />}
            title={t(`rewards.${shieldState}`)}
            note={t(`rewards.${shieldState}Note`)}
          />
        </List>
      </Shelf>
    </div>
  );
}
