import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Icon } from '@/ui';
import type { Line } from '../../rules/wording/lines';
import { ENTRY_ICONS } from '../icons/entries';
import styles from './Signs.module.css';

interface SignsProps {
  readonly lines: readonly Line[];
  readonly withTails?: boolean;
}

/** Entries as an emblem and a figure each. */
export function Signs({ lines, withTails }: SignsProps): ReactNode {
  return lines.map(({ kind, figure, tail, trend }, index) => (
    <span key={index} className={clsx(styles.sign, styles[trend])}>
      <Icon shape={ENTRY_ICONS[kind]} className={styles[kind]} />
      {figure}
      {withTails && tail && <small>{tail}</small>}
    </span>
  ));
}
