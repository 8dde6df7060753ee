import { clsx } from 'clsx';
import type { DOMAttributes, ReactNode } from 'react';
import { memoise } from '@/core/memo';
import { forbidFling } from '@/ui';
import type { CardCopy } from '../../rules/copies';
import type { Fight } from '../../rules/fight/state';
import { type CardFace, faceOf, liveFaceOf } from '../../rules/queries/faces';
import { Card } from '../card/Card';
import { familyOf } from '../card/family';
import { useWords } from '../useWords';
import styles from './Hand.module.css';
import type { Controls } from './useControls';
import { useFinger } from './useFinger';

interface HandSlotProps {
  readonly slot: number;
  readonly card: CardCopy | null;
  readonly settled: Fight;
  readonly controls: Controls;
  readonly drag: DOMAttributes<HTMLElement>;
  readonly isLocked: boolean;
}

/** Each is a rehearsal of playing the card, so it is kept for as long as the fight stands still. */
const facesIn = memoise<Fight, Map<string, CardFace | undefined>>(() => new Map());

/** Midway through a playback nothing can be played, and numbers worked out then would flicker. */
function settledFaceOf(card: CardCopy, settled: Fight, aimed: number | undefined): CardFace {
  const slot = settled.hand.findIndex((held) => held?.id === card.id);
  const faces = facesIn(settled);
  const key = `${slot} ${aimed}`;
  if (!faces.has(key)) faces.set(key, liveFaceOf(settled, slot, aimed));
  return faces.get(key) ?? faceOf(card);
}

/** The button stays while cards come and go, and so keeps the keyboard's focus. */
export function HandSlot(props: HandSlotProps): ReactNode {
  const { slot, card, settled, controls, drag, isLocked } = props;
  const { t } = useWords();
  const face = card ? settledFaceOf(card, settled, controls.aimed) : undefined;
  const isPicked = controls.picked === slot;
  const finger = useFinger();

  return (
    <button
      ref={forbidFling}
      type="button"
      {...drag}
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
