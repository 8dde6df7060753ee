import type { ReactNode } from 'react';
import { Icon } from '@/ui';
import styles from './Medallion.module.css';

export function Medallion({ shape }: { readonly shape: string }): ReactNode {
  return (
    <span className={styles.medallion}>
      <Icon shape={shape} />
    </span>
  );
}
