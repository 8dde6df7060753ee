import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { LastingNotice, Notice, plaqueLook, usePress } from '@/ui';
import { ExportButton } from './ExportButton';
import styles from './UnsavedNotice.module.css';

interface UnsavedNoticeProps {
  /** None while the game is being saved. */
  readonly cause: 'writeFailed' | 'invalidState' | undefined;
  readonly children: ReactNode;
}

/** It can't be dismissed, only folded into a tag, because on a phone it covers the top controls. */
export function UnsavedNotice({ cause, children }: UnsavedNoticeProps): ReactNode {
  const { t } = useTranslation('app');
  const [isFolded, setIsFolded] = useState(false);
  const unfold = usePress({ onClick: () => setIsFolded(false) });
  if (isFolded && !cause) setIsFolded(false);

  const notice = (place: 'page' | 'popup'): ReactNode =>
    cause &&
    !isFolded && (
      <Notice
        floating={place === 'page'}
        tone="red"
        action={<ExportButton size="small" />}
        onClose={() => setIsFolded(true)}
      >
        {t(`save.${cause}`)}
      </Notice>
    );

  return (
    <LastingNotice notice={notice}>
      {children}
      {isFolded && (
        <button type="button" {...plaqueLook('red', styles.tag)} onClick={unfold}>
          {t('save.notSaved')}
        </button>
      )}
    </LastingNotice>
  );
}
