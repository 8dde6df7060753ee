import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { sum } from '@/core/collections';
import { cssVariables, Icon, Picture } from '@/ui';
import { portraitOf } from '../../art/figures';
import { type Fight, HERO } from '../../rules/fight/state';
import type { Mark, Telegraph } from '../../rules/queries/timeline';
import { cardIcon } from '../icons/cards';
import { ENTRY_ICONS } from '../icons/entries';
import { powerIcon } from '../icons/powers';
import { lookOf } from './fighters';
import styles from './Timeline.module.css';

const MOST_FACES = 2;

const damageOf = ({ figures, targets }: Telegraph): number =>
  targets.includes(HERO)
    ? sum(figures.map(({ entry, amount }) => (entry.kind === 'damage' ? amount * entry.hits : 0)))
    : 0;

function routineIcon(mark: Mark): string[] {
  if (mark.kind === 'tick') return [ENTRY_ICONS[mark.status]];
  return mark.kind === 'pulse' ? [powerIcon(mark.power)] : [];
}

interface TimelineSecondProps {
  readonly fight: Fight;
  readonly countdown: number;
  readonly marks: readonly Mark[];
  /** Shown faded, in a second that has no other step. */
  readonly averted: readonly Telegraph[];
}

/** The hero's doings stand above the line, the enemies on it, and the damage they deal below. */
export function TimelineSecond({
  fight,
  countdown,
  marks,
  averted,
}: TimelineSecondProps): ReactNode {
  const coming = marks.filter((mark) => mark.kind === 'step');
  const steps = coming.length > 0 ? coming : averted;
  const hardestFirst = steps.toSorted((one, other) => damageOf(other) - damageOf(one));
  const faces = [...new Set(hardestFirst.map(({ who }) => lookOf(fight, who)))].slice(
    0,
    MOST_FACES,
  );
  const damage = sum(steps.map(damageOf));
  const firstKind = steps[0]?.figures[0]?.entry.kind;

  return (
    <span
      className={clsx(styles.second, steps.length > coming.length && styles.averted)}
      style={cssVariables({ '--countdown': countdown })}
    >
      <span className={styles.own}>
        {marks
          .filter((mark) => mark.kind === 'card')
          .map(({ card, parries, fizzles }, index) => (
            <span
              key={index}
              className={clsx(styles.card, parries && styles.parries, fizzles && styles.fizzles)}
            >
              <Icon shape={cardIcon(card.template)} />
            </span>
          ))}
        {marks.some(({ kind }) => kind === 'draw') && <span className={styles.draw} />}
        {[...new Set(marks.flatMap(routineIcon))].map((icon) => (
          <Icon key={icon} shape={icon} className={styles.routine} />
        ))}
      </span>
      <span className={styles.steps}>
        {steps.length === 0 && <span className={styles.tick} />}
        {faces.map((look) => (
          <span key={look} className={styles.portrait}>
            <Picture drawing={portraitOf(look)} size={44} />
          </span>
        ))}
        {steps.length > 1 && (
          <span className={clsx(styles.crowd, steps.length === faces.length && styles.allShown)}>
            ×{steps.length}
          </span>
        )}
      </span>
      {firstKind && (
        <span className={clsx(styles.threat, damage === 0 && styles.harmless)}>
          {damage > 0 ? damage : <Icon shape={ENTRY_ICONS[firstKind]} />}
        </span>
      )}
      <span className={styles.number}>{countdown || ''}</span>
    </span>
  );
}
