import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../buttons/Button';
import { sounds } from '../sounds';
import { Popup } from './Popup';
import styles from './Popup.module.css';

interface ConfirmProps {
  readonly title: string;
  /** What will happen. */
  readonly children: ReactNode;
  /** The deed itself, such as "Sell", not "Yes". */
  readonly confirmLabel: string;
  readonly price?: ReactNode;
  readonly refusal?: string;
  readonly onConfirm: () => void;
  readonly onClose: () => void;
}

export function Confirm(props: ConfirmProps): ReactNode {
  const { title, children, confirmLabel, price, refusal, onConfirm, onClose } = props;
  const { t } = useTranslation('ui');
  const buttons = (
    <>
      <Button sound={sounds.close} onClick={onClose}>
        {t('cancel')}
      </Button>
      <Button variant="primary" price={price} refusal={refusal} onClick={onConfirm}>
        {confirmLabel}
      </Button>
    </>
  );
  return (
    <Popup title={title} size="small" onClose={onClose} footer={buttons}>
      <div className={styles.question}>{children}</div>
    </Popup>
  );
}
