import { type ReactNode, useState } from 'react';
import { deferred, Icon, RoundButton } from '@/ui';
import { MARKS } from '../icons/marks';
import { useWords } from '../useWords';
import type { RunMenuProps } from './RunMenu';
import styles from './RunMenuButton.module.css';

const RunMenu = deferred(async () => (await import('./RunMenu')).RunMenu);

export function RunMenuButton(props: Omit<RunMenuProps, 'onClose'>): ReactNode {
  const { t } = useWords();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <span className={styles.exit}>{props.exit}</span>
      <RoundButton
        label={t('menu.label')}
        icon={<Icon shape={MARKS.menu} />}
        onClick={() => setOpen(true)}
      />
      {isOpen && <RunMenu {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
