import { clsx } from 'clsx';
import { type ReactNode, useState } from 'react';
import { range } from '@/core/collections';
import { cssVariables, Icon, plaqueLook, Popup } from '@/ui';
import { TIMELINE_SECONDS } from '../../content/balance';
import { type Fight, livingEnemies } from '../../rules/fight/state';
import { MARKS } from '../icons/marks';
import { useWords } from '../useWords';
import { Chronicle } from './Chronicle';
import { describeMark } from './describe';
import type { Outlook } from './outlook';
import styles from './Timeline.module.css';
import { TimelineSecond } from './TimelineSecond';

/** From this many enemies nearly every second has a step. */
const THRONG = 3;

interface TimelineProps {
  readonly fight: Fight;
  readonly outlook: Outlook;
  /** The second when the cast under way, or the one pointed at, ends. */
  readonly until: number | undefined;
}

export function Timeline({ fight, outlook, until = fight.second }: TimelineProps): ReactNode {
  const words = useWords();
  const { t } = words;
  const [isOpen, setOpen] = useState(false);
  const { second } = fight;
  const { marks, averted } = outlook;

  return (
    <div className={styles.timeline}>
      <button
        type="button"
        {...plaqueLook('cream', styles.board)}
        data-part="timeline"
        aria-label={t('timeline.label', { second })}
        onClick={() => setOpen(true)}
      >
        <span className={styles.stopwatch}>
          <Icon shape={MARKS.cast} />
          {second}
        </span>
        <span
          className={clsx(styles.track, livingEnemies(fight).length >= THRONG && styles.thronged)}
          style={cssVariables({ '--cast': until - second, '--seconds': TIMELINE_SECONDS })}
        >
          {range(TIMELINE_SECONDS + 1).map((countdown) => (
            <TimelineSecond
              key={second + countdown}
              fight={fight}
              countdown={countdown}
              marks={marks.filter((mark) => mark.countdown === countdown)}
              averted={averted.filter((step) => step.countdown === countdown)}
            />
          ))}
        </span>
      </button>
      {isOpen && (
        <Popup title={t('timeline.title')} onClose={() => setOpen(false)}>
          <p>{t('timeline.ties')}</p>
          <Chronicle
            lines={marks.map((mark) => ({
              time: t('seconds', { seconds: `+${mark.countdown}` }),
              text: describeMark(words, fight, mark),
              isStressed: mark.kind === 'step',
            }))}
          />
        </Popup>
      )}
    </div>
  );
}
