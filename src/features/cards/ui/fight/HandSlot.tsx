import { clsx } from 'clsx';
import { type ReactNode, useMemo } from 'react';
import { forbidFling } from '@/ui';
import type { CardCopy } from '../../rules/copies';
import type { Fight } from '../../rules/fight/state';
import { type CardFace, faceOf, liveFaceOf } from '../../rules/queries/faces';
import { Card } from '../card/Card';
import { familyOf } from '../card/family';
import { useWords } from '../useWords';
import styles from './Hand.module.css';
import { useCardDrag } from './useCardDrag';
import type { Controls } from './useControls';
import { useFinger } from './useFinger';

interface HandSlotProps {
  readonly slot: number;
  readonly card: CardCopy | null;
  readonly settled: Fight;
  readonly controls: Controls;
  readonly isLocked: boolean;
}

/** Midway through a playback nothing can be played, and numbers worked out then would flicker. */
function settledFaceOf(card: CardCopy, settled: Fight, aimed: number | undefined): CardFace {
  const slot = settled.hand.findIndex((held) => held?.id === card.id);
  return liveFaceOf(settled, slot, aimed) ?? faceOf(card);
}

/** The button stays while cards come and go, and so keeps the keyboard's focus. */
export function HandSlot({ slot, card, settled, controls, isLocked }: HandSlotProps): ReactNode {
  const { t } = useWords();
  const { aimed } = controls;
  const face = useMemo(
    () => (card ? settledFaceOf(card, settled, aimed) : undefined),
    [card, settled, aimed],
  );
  const isPicked = controls.picked === slot;
  const drag = useCardDrag(slot, controls, face !== undefined && !isLocked);
  const finger = useFinger();

  return (
    <button
      ref={forbidFling}
      type="button"
      {...drag()}
      className={clsx(styles.slot, face?.willParry && !isLocked && styles.parries)}
      data-slot={slot}
      aria-label={face ? undefined : t('fight.freeSlot', { slot: slot + 1 })}
      aria-pressed={face && isPicked}
      aria-disabled={face ? undefined : true}
      aria-keyshortcuts={String(slot + 1)}
      onPointerDownCapture={finger.onPointerDownCapture}
      onClick={(event) => controls.pressCard(slot, finger.made(event))}
      onPointerEnter={({ pointerType }) => pointerType !== 'touch' && controls.point(slot)}
      onPointerLeave={() => controls.point(undefined)}
      onFocus={({ target }) => target.matches(':focus-visible') && controls.point(slot)}
      onBlur={() => controls.point(undefined)}
    >
      <kbd className={styles.key} aria-hidden>
        {slot + 1}
      </kbd>
      {face && (
        <span key={face.copy.id} className={styles.held} data-part={familyOf(face.rules)}>
          <Card face={face} className={styles.card} />
          {isPicked && (
            <span className={styles.call}>
              {t(controls.lacksTarget ? 'fight.chooseTarget' : 'fight.tapAgain')}
            </span>
          )}
        </span>
      )}
    </button>
  );
}
