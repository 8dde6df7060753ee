import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Forecast } from '@/core/battles';
import { useFormat } from '@/ui';
import { useWording } from '../useWording';
import styles from './Attack.module.css';

interface GistProps {
  readonly ours: Forecast['attacker'];
  readonly theirs: Forecast['attacker'];
  readonly travelTime?: number;
  readonly children?: ReactNode;
}

/** The main figures again, for the footer of a small screen, where the facts scroll out of sight. */
export function Gist({ ours, theirs, travelTime, children }: GistProps): ReactNode {
  const { t } = useTranslation('world');
  const format = useFormat();
  const { span } = useWording();
  return (
    <p aria-hidden className={styles.gist}>
      {children && <span className={styles.lead}>{children}</span>}
      <span>
        {t('attack.gist.powers', {
          ours: format.number(ours.power),
          theirs: format.number(theirs.power),
        })}
      </span>
      <span>{t('attack.gist.losses', { losses: span(ours.losses) })}</span>
      {travelTime !== undefined && (
        <span>{t('attack.gist.travel', { time: format.roughDuration(travelTime) })}</span>
      )}
    </p>
  );
}
