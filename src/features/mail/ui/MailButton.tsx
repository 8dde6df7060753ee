import { lazy, type ReactNode, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { Picture, RoundButton } from '@/ui';
import { sealedLetter } from '../art/letter';
import { needsAttention } from '../rules/state';
import { useMail } from './context';

const MailPopup = lazy(async () => ({ default: (await import('./MailPopup')).MailPopup }));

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
      <Suspense>{open && <MailPopup onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
