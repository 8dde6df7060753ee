import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Glyph, Icon } from '@/ui';
import type { Fighter } from '../../rules/fight/state';
import { signed } from '../../rules/wording/lines';
import { ENTRY_ICONS } from '../icons/entries';
import { MARKS } from '../icons/marks';
import styles from './Tags.module.css';

interface ForecastProps {
  readonly before: Fighter;
  readonly after: Fighter;
  /** Gives only the change in HP, so as to keep off the neighbours' tags. */
  readonly isTerse: boolean;
}

/** The HP and block that a fighter would be left with. */
export function Forecast({ before, after, isTerse }: ForecastProps): ReactNode {
  const change = after.hp - before.hp;
  if (change === 0 && after.block === before.block) return null;
  return (
    <span className={clsx(styles.forecast, after.hp === 0 && styles.fatal)} data-forecast>
      {change !== 0 && (
        <span className={change < 0 ? styles.loss : styles.gain}>
          {signed(change)}
          {!isTerse && <Glyph name="arrow" />}
          {after.hp === 0 && <Icon shape={MARKS.death} className={styles.skull} />}
          {after.hp > 0 && !isTerse && after.hp}
        </span>
      )}
      {after.hp > 0 && after.block !== before.block && (
        <span className={styles.shield}>
          <Icon shape={ENTRY_ICONS.block} />
          {after.block}
        </span>
      )}
    </span>
  );
}
