import { clsx } from 'clsx';
import type { MouseEventHandler, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Glyph } from '../pictures/Icon';
import styles from './CloseButton.module.css';

interface CloseButtonProps {
  readonly onClick: MouseEventHandler<HTMLElement>;
  /** What it closes, where that is not the popup around it. */
  readonly label?: string;
  readonly className?: string;
}

export function CloseButton({ onClick, label, className }: CloseButtonProps): ReactNode {
  const { t } = useTranslation('ui');
  return (
    <button
      type="button"
      className={clsx(styles.close, className)}
      aria-label={label ?? t('close')}
      onClick={onClick}
      data-close
    >
      <span className={styles.roundel}>
        <Glyph name="close" />
      </span>
    </button>
  );
}
