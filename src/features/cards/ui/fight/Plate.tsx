import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { cssVariables, Icon, plaqueLook } from '@/ui';
import type { Fighter } from '../../rules/fight/state';
import { ENTRY_ICONS } from '../icons/entries';
import { TERM_ICONS } from '../icons/terms';
import { badgeWidth, fitBadges } from './badges';
import { conditionsOf } from './describe';
import styles from './Plate.module.css';

interface PlateProps {
  readonly name: string;
  readonly fighter: Fighter;
  /** Foreseen HP: the part of the bar that would go is striped. */
  readonly hpAfter: number | undefined;
  /** The width of the row of badges, in heights of a badge. */
  readonly room: number;
  /** The block stands on the bar, and leaves the row to the rest. */
  readonly isSlim: boolean | undefined;
}

export function Plate({ name, fighter, hpAfter, room, isSlim }: PlateProps): ReactNode {
  const { hp, maxHp, block } = fighter;
  const shares = cssVariables({
    '--hp': hp / maxHp,
    '--kept': Math.min(hp, hpAfter ?? hp) / maxHp,
  });
  const shield = block > 0 && (
    <span className={clsx(styles.condition, styles.block)} data-badge>
      <Icon shape={ENTRY_ICONS.block} />
      {block}
    </span>
  );
  const taken = shield && !isSlim ? badgeWidth(block) : 0;
  const { shown, numbered, more } = fitBadges(conditionsOf(fighter), room - taken);
  return (
    <span className={styles.plate}>
      <span {...plaqueLook('cream', styles.board)}>
        <span className={styles.name}>{name}</span>
        {isSlim && shield}
        <span className={styles.hp}>
          {hp}
          <small>/{maxHp}</small>
        </span>
        <span className={clsx(styles.bar, block > 0 && styles.shielded)} style={shares} />
      </span>
      <span className={styles.conditions}>
        {!isSlim && shield}
        {shown.map(({ term, stacks }, index) => (
          <span key={term} className={clsx(styles.condition, styles[term])} data-badge>
            <Icon shape={TERM_ICONS[term]} />
            {index < numbered && stacks}
          </span>
        ))}
        {more > 0 && (
          <span className={styles.condition} data-badge>
            +{more}
          </span>
        )}
      </span>
    </span>
  );
}
