import { type ReactNode, useMemo } from 'react';
import type { Troops } from '@/core/troops';
import { Picture } from '@/ui';
import { parade } from '../art/parade';
import styles from './Parade.module.css';

export function Parade({ troops }: { readonly troops: Troops }): ReactNode {
  const { infantry, archers, cavalry, siege } = troops;
  const drawing = useMemo(
    () => parade({ infantry, archers, cavalry, siege }),
    [infantry, archers, cavalry, siege],
  );
  return <Picture drawing={drawing} size={420} className={styles.parade} />;
}
