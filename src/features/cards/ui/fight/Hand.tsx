import type { ReactNode } from 'react';
import { range } from '@/core/collections';
import { Icon, plaqueLook, useEntrance, usePress } from '@/ui';
import { HAND_SLOTS } from '../../content/balance';
import type { Fight } from '../../rules/fight/state';
import { MARKS } from '../icons/marks';
import { useWords } from '../useWords';
import styles from './Hand.module.css';
import { HandSlot } from './HandSlot';
import { useCardDrag } from './useCardDrag';
import type { Controls } from './useControls';
import { useHandMotion } from './useHandMotion';

const UNDEALT: Fight['hand'] = range(HAND_SLOTS).map(() => null);

interface HandProps {
  readonly fight: Fight;
  /** The fight as the playback will leave it. */
  readonly settled: Fight;
  readonly controls: Controls;
  readonly isLocked: boolean;
}

export function Hand({ fight, settled, controls, isLocked }: HandProps): ReactNode {
  const { t } = useWords();
  const hand = useEntrance() ? fight.hand : UNDEALT;
  const element = useHandMotion(hand);
  const drag = useCardDrag(controls, hand, isLocked);
  const wait = usePress({ onClick: controls.wait });

  return (
    <section
      ref={element}
      className={styles.hand}
      aria-label={t('fight.hand')}
      aria-busy={isLocked}
    >
      {hand.map((card, slot) => (
        <HandSlot
          key={slot}
          slot={slot}
          card={card}
          settled={settled}
          controls={controls}
          drag={drag}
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
