import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Popup } from '../popups/Popup';
import styles from './Provenance.module.css';
import type { text } from './text/en';

export type Currency = Exclude<keyof typeof text, 'from' | 'buys'>;

interface ProvenanceProps {
  readonly of: Currency;
  /** Where nothing beside it says which currency is meant. */
  readonly named?: boolean;
}

export function Provenance({ of, named }: ProvenanceProps): ReactNode {
  const { t } = useTranslation('currencies');
  return (
    <div className={styles.provenance}>
      {named && <strong>{t(`${of}.name`)}</strong>}
      {(['from', 'buys'] as const).map((side) => (
        <p key={side}>
          <span>{t(side)}</span> {t(`${of}.${side}`)}
        </p>
      ))}
    </div>
  );
}

interface ProvenancePopupProps {
  readonly of: Currency;
  readonly onClose: () => void;
}

export function ProvenancePopup({ of, onClose }: ProvenancePopupProps): ReactNode {
  const { t } = useTranslation('currencies');
  return (
    <Popup title={t(`${of}.name`)} size="small" onClose={onClose}>
      <Provenance of={of} />
    </Popup>
  );
}
