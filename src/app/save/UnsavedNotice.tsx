import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Notice, plaqueLook, usePress } from '@/ui';
import { ExportButton } from './ExportButton';
import styles from './UnsavedNotice.module.css';

interface UnsavedNoticeProps {
  readonly cause: 'writeFailed' | 'invalidState';
}

/** It can't be dismissed, only folded into a tag, because on a phone it covers the top controls. */
export function UnsavedNotice({ cause }: UnsavedNoticeProps): ReactNode {
  const { t } = useTranslation('app');
  const [isFolded, setIsFolded] = useState(false);
  const unfold = usePress({ onClick: () => setIsFolded(false) });
  return isFolded ? (
    <button type="button" {...plaqueLook('red', styles.tag)} onClick={unfold}>
      {t('save.notSaved')}
    </button>
  ) : (
    <Notice
      floating
      tone="red"
      action={<ExportButton size="small" />}
      onClose={() => setIsFolded(true)}
    >
      {t(`save.${cause}`)}
    </Notice>
  );
}
