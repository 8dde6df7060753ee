import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { cssVariables } from '@/ui';
import styles from './CardName.module.css';
import type { CardPartProps } from './CardWords';

export function CardName({ face, text: { name } }: CardPartProps): ReactNode {
  const lengths = cssVariables({
    '--letters': name.length,
    '--longest-word': Math.max(...name.split(/[ -]/).map(({ length }) => length)),
  });
  return (
    <span className={clsx(styles.ribbon, face.copy.upgraded && styles.upgraded)}>
      <span className={styles.name} style={lengths}>
        {name}
      </span>
    </span>
  );
}
