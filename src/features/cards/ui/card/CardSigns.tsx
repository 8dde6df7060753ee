import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Icon } from '@/ui';
import { plainFigures } from '../../rules/queries/faces';
import { linesOf } from '../../rules/wording/lines';
import { MARKS } from '../icons/marks';
import { useWords } from '../useWords';
import card from './CardWords.module.css';
import type { CardPartProps } from './CardWords';
import { Signs } from './Signs';
import styles from './Signs.module.css';

/** What a card shows in place of its words when it is small. */
export function CardSigns({ face, text }: CardPartProps): ReactNode {
  const { lore } = useWords();
  const { trigger, echoes, flags } = face.rules;
  return (
    <span className={card.signs}>
      <Signs lines={text.lines} withTails />
      {echoes > 0 && (
        <span className={styles.sign}>
          <Icon shape={MARKS.echo} />×{echoes + 1}
        </span>
      )}
      {text.parry.length > 0 && (
        <span className={clsx(styles.bonus, face.willParry && styles.earned)}>
          <Icon shape={MARKS.parry} />
          <Signs lines={text.parry} />
        </span>
      )}
      {trigger && (
        <span className={styles.bonus}>
          <Icon shape={MARKS.lasting} />
          <Signs lines={linesOf(lore, plainFigures(trigger.entries))} />
        </span>
      )}
      {flags.includes('exhaust') && <Icon shape={MARKS.exhaust} className={styles.flag} />}
    </span>
  );
}
