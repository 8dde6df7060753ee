import { type ReactNode, useState } from 'react';
import { Icon, List, Popup, RoundButton } from '@/ui';
import { MARKS } from '../icons/marks';
import { useWords } from '../useWords';
import { RelicRow } from './RelicRow';
import styles from './RelicsButton.module.css';
import { useTable } from './table';

export function RelicsButton(): ReactNode {
  const { t } = useWords();
  const { relics } = useTable().run;
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <RoundButton
        label={t('relics')}
        icon={<Icon shape={MARKS.relic} />}
        className={styles.relics}
        badge={relics.length}
        onClick={() => setOpen(true)}
      />
      {isOpen && (
        <Popup title={t('relics')} onClose={() => setOpen(false)}>
          <List>
            {relics.map((id) => (
              <RelicRow key={id} id={id} />
            ))}
          </List>
        </Popup>
      )}
    </>
  );
}
