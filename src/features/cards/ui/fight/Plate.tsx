import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { cssVariables, Icon, plaqueLook } from '@/ui';
import type { Fighter } from '../../rules/fight/state';
import { ENTRY_ICONS } from '../icons/entries';
import { TERM_ICONS } from '../icons/terms';
import { conditionsOf } from './describe';
import styles from './Plate.module.css';

interface PlateProps {
  readonly name: string;
  readonly fighter: Fighter;
  /** Foreseen HP: the part of the bar that would go is striped. */
  readonly hpAfter: number | undefined;
}

export function Plate({ name, fighter, hpAfter }: PlateProps): ReactNode {
  const { hp, maxHp, block } = fighter;
  const shares = cssVariables({
    '--hp': hp / maxHp,
    '--kept': Math.min(hp, hpAfter ?? hp) / maxHp,
  });
  return (
    <span className={styles.plate}>
      <span {...plaqueLook('cream', styles.board)}>
        <span className={styles.name}>{name}</span>
        <span className={styles.hp}>
          {hp}
          <small>/{maxHp}</small>
        </span>
        <span className={clsx(styles.bar, block > 0 && styles.shielded)} style={shares} />
      </span>
      <span className={styles.conditions}>
        {block > 0 && (
          <span className={clsx(styles.condition, styles.block)}>
            <Icon shape={ENTRY_ICONS.block} />
            {block}
          </span>
        )}
        {conditionsOf(fighter).map(({ term, stacks }) => (
          <span key={term} className={clsx(styles.condition, styles[term])}>
            <Icon shape={TERM_ICONS[term]} />
            {stacks}
          </span>
        ))}
      </span>
    </span>
  );
}
