import type { ReactNode } from 'react';
import { Icon, plaqueLook, usePress } from '@/ui';
import type { Fight } from '../../rules/fight/state';
import { MARKS } from '../icons/marks';
import { useWords } from '../useWords';
import styles from './Hand.module.css';
import { HandSlot } from './HandSlot';
import type { Controls } from './useControls';
import { useHandMotion } from './useHandMotion';

interface HandProps {
  readonly fight: Fight;
  /** The fight as the playback will leave it. */
  readonly settled: Fight;
  readonly controls: Controls;
  readonly isLocked: boolean;
}

export function Hand({ fight, settled, controls, isLocked }: HandProps): ReactNode {
  const { t } = useWords();
  const element = useHandMotion(fight.hand);
  const wait = usePress({ onClick: controls.wait });

  return (
    <section
      ref={element}
      className={styles.hand}
      aria-label={t('fight.hand')}
      aria-busy={isLocked}
    >
      {fight.hand.map((card, slot) => (
        <HandSlot
          key={slot}
          slot={slot}
          card={card}
          settled={settled}
          controls={controls}
          isLocked={isLocked}
        />
      ))}
      <button
        type="button"
        {...plaqueLook('cream', styles.wait)}
        data-part="wait"
        aria-keyshortcuts="W"
        onClick={wait}
        onPointerEnter={({ pointerType }) => pointerType !== 'touch' && controls.point('wait')}
        onPointerLeave={() => controls.point(undefined)}
      >
        {t('fight.wait')}{' '}
        <small>
          <Icon shape={MARKS.cast} />
          {t('seconds', { seconds: 1 })}
        </small>
        <kbd className={styles.key} aria-hidden>
          W
        </kbd>
      </button>
    </section>
  );
}
