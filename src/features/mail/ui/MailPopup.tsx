import { Accordion } from 'radix-ui';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { Button, EmptyNote, Picture, Popup, sounds } from '@/ui';
import { useSound } from '@/ui/services';
import { dove } from '../art/dove';
import { isClaimable, needsAttention } from '../rules/state';
import { useMail } from './context';
import { Envelope } from './Envelope';
import styles from './Envelope.module.css';

export function MailPopup({ onClose }: { readonly onClose: () => void }): ReactNode {
  const { t } = useTranslation('mail');
  const play = useSound();
  const mail = useMail();
  const letters = useStore(mail.store, (state) => state.letters);
  const [unfolded, setUnfolded] = useState(() =>
    String(letters.findLast(needsAttention)?.id ?? ''),
  );

  function unfold(id: string): void {
    play(id ? sounds.open : sounds.close);
    setUnfolded(id);
  }

  // Not needed while the only parcel has its own button.
  const hasFoldedParcel = letters.some(
    (letter) => isClaimable(letter) && String(letter.id) !== unfolded,
  );
  const claimAll = (
    <Button
      variant="gold"
      sound={sounds.reward}
      onClick={() => mail.dispatch({ type: 'claimAll' })}
    >
      {t('claimAll')}
    </Button>
  );

  return (
    <Popup title={t('title')} onClose={onClose} footerAside footer={hasFoldedParcel && claimAll}>
      {letters.length === 0 ? (
        <EmptyNote picture={<Picture drawing={dove} size={140} />}>{t('empty')}</EmptyNote>
      ) : (
        <Accordion.Root
          type="single"
          collapsible
          value={unfolded}
          onValueChange={unfold}
          className={styles.pile}
        >
          {letters.toReversed().map((letter) => (
            <Envelope key={letter.id} letter={letter} isUnfolded={String(letter.id) === unfolded} />
          ))}
        </Accordion.Root>
      )}
    </Popup>
  );
}
