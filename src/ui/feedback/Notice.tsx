import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { usePress } from '../buttons/usePress';
import { Plaque } from '../layout/Plaque';
import { CloseButton } from '../popups/CloseButton';
import { sounds } from '../sounds';
import styles from './Notice.module.css';

interface NoticeProps {
  readonly children: ReactNode;
  readonly action?: ReactNode;
  readonly tone?: 'gold' | 'red' | 'cream';
  /** Hangs at the top of the page, in place of standing in the flow. */
  readonly floating?: boolean;
  readonly onClose?: () => void;
}

/** A banner that stays for as long as its cause does. */
export function Notice({
  children,
  action,
  tone = 'gold',
  floating,
  onClose,
}: NoticeProps): ReactNode {
  const { t } = useTranslation('ui');
  const close = usePress({ onClick: onClose, sound: sounds.close });
  return (
    <Plaque tone={tone} className={clsx(styles.notice, floating && styles.floating)}>
      <div role="alert" className={styles.words}>
        {children}
      </div>
      {action}
      {onClose && <CloseButton label={t('hideNotice')} onClick={close} />}
    </Plaque>
  );
}
