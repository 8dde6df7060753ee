import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { deferred, Picture, RoundButton } from '@/ui';
import { sealedLetter } from '../art/letter';
import { needsAttention } from '../rules/state';
import { useMail } from './context';

const MailPopup = deferred(async () => (await import('./MailPopup')).MailPopup);

export function MailButton(): ReactNode {
  const { t } = useTranslation('mail');
  const waiting = useStore(useMail().store, ({ letters }) => letters.filter(needsAttention).length);
  const [open, setOpen] = useState(false);
  return (
    <>
      <RoundButton
        label={t('title')}
        icon={<Picture drawing={sealedLetter} size={30} />}
        badge={waiting}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      />
      {open && <MailPopup onClose={() => setOpen(false)} />}
    </>
  );
}
