import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { keysOf } from '@/core/collections';
import type { SaveSummary } from '@/game/saves/summary';
import { useFormat } from '@/ui';
import styles from './SaveComparison.module.css';

interface Side {
  readonly title: string;
  readonly summary: SaveSummary;
}

/** Two games side by side, with the larger figure of each row marked. */
export function SaveComparison({ sides }: { readonly sides: readonly [Side, Side] }): ReactNode {
  const { t } = useTranslation('save');
  const format = useFormat();
  return (
    <table className={styles.table}>
      <thead>
        <tr>
          <th scope="col">{t('compare.what')}</th>
          {sides.map(({ title }) => (
            <th key={title} scope="col">
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        <tr>
          <th scope="row">{t('compare.savedAt')}</th>
          {sides.map(({ title, summary }) => (
            <td key={title} className={styles.date}>
              {format.date(summary.savedAt)}
            </td>
          ))}
        </tr>
        {keysOf(sides[0].summary.figures).map((measure) => {
          const least = Math.min(...sides.map(({ summary }) => summary.figures[measure]));
          return (
            <tr key={measure}>
              <th scope="row">{t(`compare.${measure}`)}</th>
              {sides.map(({ title, summary: { figures } }) => (
                <td key={title} className={clsx(figures[measure] > least && styles.ahead)}>
                  {format.compact(figures[measure])}
                </td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
