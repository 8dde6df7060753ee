import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { troopDrawings } from '@/art/realm';
import { TROOP_IDS, type Troops } from '@/core/troops';
import { useFormat } from '../format/useFormat';
import { Picture } from '../pictures/Picture';
import styles from './TroopTable.module.css';

interface TroopTableProps {
  readonly caption: string;
  readonly rows: readonly { readonly label: string; readonly troops: Troops }[];
}

/** Groups of soldiers, with a column for each type. */
export function TroopTable({ caption, rows }: TroopTableProps): ReactNode {
  const { t } = useTranslation('realm');
  const format = useFormat();
  return (
    <table className={styles.table}>
      <thead>
        <tr>
          <th scope="col">{caption}</th>
          {TROOP_IDS.map((troop) => (
            <th key={troop} scope="col" title={t(`troops.${troop}`)}>
              <Picture drawing={troopDrawings[troop]} size={32} label={t(`troops.${troop}`)} />
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ label, troops }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            {TROOP_IDS.map((troop) => (
              <td key={troop} className={troops[troop] === 0 ? styles.none : undefined}>
                {format.number(troops[troop])}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
