import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { sunWheel } from '@/art/ornament/wheel';
import { Plaque } from '../layout/Plaque';
import { Picture } from '../pictures/Picture';
import styles from './Loading.module.css';

/** Fills its container. It never suspends, so it can be the fallback while texts load. */
export function Loading({ label }: { readonly label?: string }): ReactNode {
  const { t, ready } = useTranslation('ui', { useSuspense: false });
  const words = label ?? (ready ? t('loading') : undefined);
  return (
    <output className={styles.loading}>
      <Picture drawing={sunWheel} size={64} className={styles.wheel} />
      {words && <Plaque as="span">{words}</Plaque>}
    </output>
  );
}
