import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Plaque } from '../layout/Plaque';
import styles from './Loading.module.css';
import { Wheel } from './Wheel';

/** Fills its container. It never suspends, so it can be the fallback while texts load. */
export function Loading({ label }: { readonly label?: string }): ReactNode {
  const { t, ready } = useTranslation('ui', { useSuspense: false });
  const words = label ?? (ready ? t('loading') : undefined);
  return (
    <output className={styles.loading}>
      <Wheel />
      {words && <Plaque as="span">{words}</Plaque>}
    </output>
  );
}
