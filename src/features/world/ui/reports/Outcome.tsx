import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { headcount } from '@/core/troops';
import { type Fact, Facts } from '@/ui';
import { ResourceAmounts } from '@/ui/realm';
import type { Report } from '../../rules/state';
import { Loot } from '../Loot';
import { useWording } from '../useWording';
import styles from './Reports.module.css';

/** Where it was, who is left, and what was won or lost. */
export function Outcome({ report }: { readonly report: Report }): ReactNode {
  const { t } = useTranslation(['world', 'realm']);
  const { name } = useWording();
  const outOf = (part: number, whole: number): string => t('realm:outOf', { part, whole });
  const from = (place: string): Fact => ({
    label: t('returned.from'),
    value: <span className={styles.place}>{place}</span>,
  });

  if (report.kind === 'raid') {
    const { troops, losses } = report.battle.defender;
    const men = headcount(troops);
    const standing = men > 0 ? outOf(men - headcount(losses), men) : t('returned.noGarrison');
    const rows = [
      from(name(report.from)),
      { label: t('returned.defenders'), value: standing },
      { label: t('returned.plunder'), value: <ResourceAmounts resources={report.plunder} /> },
    ];
    return <Facts rows={rows} />;
  }

  const { target, survivors, sent, loot, gems } = report;
  const rows = [
    from(name(target)),
    { label: t('returned.survivors'), value: outOf(headcount(survivors), headcount(sent)) },
    { label: t('attack.loot'), value: <Loot loot={loot} gems={gems} /> },
  ];
  return <Facts rows={rows} />;
}
