import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Icon, Meter, Note, Stack } from '@/ui';
import { BONUS_IDS } from '../../../content/achievements';
import { bonusPercents } from '../../../rules/bonuses';
import { type AchievementProgress, achievementList } from '../../../rules/queries/rewards';
import { useFishingState } from '../../context';
import { useWording } from '../../useWording';
import { Card, CardHead, Cards, Done, Shelf } from '../Card';
import { EMBLEMS } from './emblems';
import { Progress } from './Progress';
import styles from './Rewards.module.css';

/** The nearest to being earned come first, and the earned ones last. */
const nearness = ({ earned, progress, goal }: AchievementProgress): number =>
  earned ? -1 : progress / goal;

function AchievementCard({
  achievement,
}: {
  readonly achievement: AchievementProgress;
}): ReactNode {
  const { t } = useTranslation('shop');
  const { id, measure, earned, progress, goal } = achievement;
  const words = useWording().achievement(id);
  return (
    <Card label={words.name} highlighted={earned}>
      <CardHead
        picture={
          <span className={styles.medal} data-earned={earned}>
            <Icon shape={EMBLEMS[measure]} />
          </span>
        }
        title={words.name}
        note={words.goal}
      />
      <p className={styles.bonus}>{words.bonus}</p>
      {earned ? (
        <Done>{t('achievements.earned')}</Done>
      ) : (
        <Progress label={words.goal} value={progress} max={goal} />
      )}
    </Card>
  );
}

export function AchievementsTab(): ReactNode {
  const { t } = useTranslation(['shop', 'fishing']);
  const state = useFishingState((whole) => whole);
  const achievements = achievementList(state);
  const percents = bonusPercents(state);
  const bonuses = BONUS_IDS.filter((bonus) => percents[bonus]);
  const total = {
    value: achievements.filter(({ earned }) => earned).length,
    max: achievements.length,
  };
  return (
    <Stack>
      <Meter
        captioned
        tone="gold"
        label={t('achievements.total')}
        {...total}
        valueText={t('outOf', total)}
      />
      <Note>{t('achievements.note')}</Note>
      <Cards>
        {achievements
          .toSorted((one, other) => nearness(other) - nearness(one))
          .map((achievement) => (
            <AchievementCard key={achievement.id} achievement={achievement} />
          ))}
      </Cards>
      {bonuses.length > 0 && (
        <Shelf title={t('achievements.bonuses')}>
          <div>
            {bonuses.map((bonus) => (
              <p key={bonus} className={styles.bonus}>
                {t(`fishing:bonuses.${bonus}`, { percent: percents[bonus] })}
              </p>
            ))}
          </div>
        </Shelf>
      )}
    </Stack>
  );
}
