import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { portraits } from '@/features/tale/art/cat';
import { useTale, useTaleState } from '@/features/tale/ui/context';
import { ErrandButton, type Go } from '@/features/tale/ui/ErrandButton';
import { OverdueTasks } from '@/features/tale/ui/OverdueTasks';
import { Prizes } from '@/features/tale/ui/Prizes';
import { useStepSuggestion, useTaskSuggestion } from '@/features/tale/ui/useSuggestion';
import { Badge, deferred, Numeral, Picture, usePress, VisuallyHidden } from '@/ui';
import { useLive } from '@/ui/services';
import { paths } from '../paths';
import { useOnceShown } from '../useOnceShown';
import type { GuideTab } from './GuidePopup';
import { PlaceMarks } from './PlaceMarks';
import styles from './RunningHead.module.css';
import { useArrivalCall } from './useArrivalCall';
import { useChime } from './useChime';

const GuidePopup = deferred(async () => (await import('./GuidePopup')).GuidePopup);

interface RunningHeadProps {
  readonly path: string;
  /** In town the storyteller speaks. Elsewhere there is only a strip. */
  readonly isTelling: boolean;
  readonly onGo: Go;
}

export function RunningHead({ path, isTelling, onGo }: RunningHeadProps): ReactNode {
  const { t } = useTranslation(['guide', 'tale', 'items', 'realm']);
  const tale = useTale();
  const isSetAside = useTaleState((state) => state.isSetAside);
  const [step, task] = [useStepSuggestion(), useTaskSuggestion()];
  const [tab, open] = useState<GuideTab>();
  const news = useLive(() => ({
    next: isSetAside ? task : (step ?? task),
    isTask: isSetAside || !step,
    tasksReady: tale.tasks().filter(({ status }) => status === 'ready').length,
  }));
  const { next, isTask, tasksReady } = useOnceShown(news, path === paths.cards && !tab);
  const isReady = next?.errand.status === 'ready';
  const isTaskFirst = isTask || (tasksReady > 0 && !isReady);
  const openTale = usePress({ onClick: () => open(isTaskFirst ? 'today' : 'tale') });
  useChime(isReady);
  useArrivalCall(path);

  return (
    <aside
      className={isTelling ? styles.teller : styles.strip}
      aria-label={t('open')}
      data-ready={isReady || undefined}
    >
      <button type="button" className={styles.suggestion} aria-haspopup="dialog" onClick={openTale}>
        <span className={styles.portrait}>
          <Picture drawing={isReady ? portraits.pleased : portraits.telling} size={64} />
          <Badge className={styles.badge} label={t('tale:rewardWaits')}>
            {tasksReady}
          </Badge>
        </span>
        <VisuallyHidden>{t('tale:teller')}: </VisuallyHidden>
        <span key={`${next?.errand.id} ${isReady}`} className={styles.words}>
          {isTelling && <span className={styles.telling}>{next?.telling} </span>}
          <strong className={styles.task}>
            <span>
              {isReady && !isTelling ? t('tale:rewardWaits') : (next?.task ?? t('tale:allDone'))}
            </span>{' '}
            {!isReady && <Numeral>{next?.tally}</Numeral>}
            {isReady && isTelling && <Prizes reward={next.errand.reward} />}
          </strong>
        </span>
      </button>
      {isTelling ? (
        next && <ErrandButton errand={next.errand} onGo={onGo} isQuiet />
      ) : (
        <PlaceMarks path={path} onClick={() => open('kingdom')} />
      )}
      <OverdueTasks />
      {tab && <GuidePopup tab={tab} onGo={onGo} onClose={() => open(undefined)} />}
    </aside>
  );
}
