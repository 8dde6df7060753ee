import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { cssVariables } from '@/ui';
import { type Fight, fighterAt, HERO } from '../../rules/fight/state';
import type { Foresight } from '../../rules/queries/foresight';
import type { Mark, Telegraph } from '../../rules/queries/timeline';
import type { FightLayout, Stand } from '../../scene/fightLayout';
import { TERSE_BELOW } from '../../scene/formations/stand';
import { useWords } from '../useWords';
import { describeFighter } from './describe';
import styles from './Field.module.css';
import { nameOf } from './fighters';
import { Forecast } from './Forecast';
import { Plate } from './Plate';
import { TelegraphTag } from './TelegraphTag';
import { useFinger } from './useFinger';

interface FighterButtonProps {
  readonly fight: Fight;
  readonly who: number;
  readonly stand: Stand;
  readonly labels: FightLayout['labels'];
  readonly telegraph: Telegraph | undefined;
  readonly foresight: Foresight | undefined;
  readonly marks: readonly Mark[];
  readonly isTarget: boolean;
  readonly onPoint: () => void;
  readonly onPress: (byFinger: boolean) => void;
}

const terseIn = (width: number): '' | undefined => (width < TERSE_BELOW ? '' : undefined);

export function FighterButton(props: FighterButtonProps): ReactNode {
  const { fight, who, stand, labels, telegraph, foresight, marks, isTarget, onPoint, onPress } =
    props;
  const words = useWords();
  const finger = useFinger();
  const fighter = fighterAt(fight, who);
  const after = foresight?.fighters[who];
  const { x: left, y: top, width, height } = stand.area;
  const sizes = cssVariables({
    '--plate-width': `${stand.plaqueWidth}px`,
    '--plate-height': `${labels.plaque}px`,
    '--plate-drop': `${stand.plaque.y - labels.plaque / 2 - top - height}px`,
    '--badge': `${labels.badge}px`,
    '--telegraph-width': `${stand.telegraphWidth}px`,
    '--telegraph-left': `${stand.telegraph.x - left}px`,
    '--stem': `${top - stand.telegraph.y - labels.telegraph / 2}px`,
  });
  const foreseenStep =
    foresight && marks.filter((mark) => mark.kind === 'step').find((step) => step.who === who);

  return (
    <button
      type="button"
      className={clsx(styles.fighter, isTarget && styles.target)}
      style={{ left, top, width, height, ...sizes }}
      aria-current={isTarget || undefined}
      data-enemy={who === HERO ? undefined : who}
      aria-label={describeFighter(words, fight, who, telegraph)}
      onPointerDownCapture={finger.onPointerDownCapture}
      onPointerEnter={({ pointerType }) => pointerType !== 'touch' && onPoint()}
      onFocus={({ target }) => target.matches(':focus-visible') && onPoint()}
      onClick={(event) => onPress(finger.made(event))}
    >
      {telegraph && (
        <span
          className={styles.above}
          data-terse={terseIn(stand.telegraphWidth)}
          data-slim={labels.slim}
        >
          <TelegraphTag
            telegraph={foreseenStep ?? telegraph}
            isPutBack={foreseenStep !== undefined && foreseenStep.countdown > telegraph.countdown}
            strikesFirst={foresight?.strikeFirst.includes(who)}
            isAverted={after?.hp === 0 && after.step === fighter.step}
          />
        </span>
      )}
      {after && (
        <Forecast before={fighter} after={after} isTerse={stand.plaqueWidth < TERSE_BELOW} />
      )}
      <span
        className={styles.below}
        data-terse={terseIn(stand.plaqueWidth)}
        data-slim={labels.slim}
      >
        <Plate
          name={nameOf(words.lore, fight, who)}
          fighter={fighter}
          hpAfter={after?.hp}
          room={stand.plaqueWidth / labels.badge}
          isSlim={labels.slim}
        />
      </span>
    </button>
  );
}
