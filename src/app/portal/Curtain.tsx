import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { SECOND } from '@/core/time/units';
import { listen } from '@/platform/page';
import { Button, EmptyNote, Popup } from '@/ui';

/** By then an ad covers the game, so the button is seen only if the portal has left it paused. */
const WAY_OUT_AFTER = 2 * SECOND;

/** Holds the game under an ad or a dialog of the portal's: a popup takes all input and stops a cast. */
export function Curtain({ onDismiss }: { readonly onDismiss: () => void }): ReactNode {
  const { t } = useTranslation('portal');
  const [hasWayOut, setHasWayOut] = useState(false);

  useEffect(() => {
    const timer = setTimeout(() => setHasWayOut(true), WAY_OUT_AFTER);
    return () => clearTimeout(timer);
  }, []);

  // The games hear keys on the window, and Space under an ad would close the card that it doubles.
  useEffect(() => listen(document, 'keydown', (event) => event.stopPropagation()), []);

  const wayOut = (
    <Button variant="primary" onClick={onDismiss}>
      {t('pause.playOn')}
    </Button>
  );
  return (
    <Popup title={t('pause.title')} size="small" footer={hasWayOut ? wayOut : undefined}>
      <EmptyNote>{t('pause.text')}</EmptyNote>
    </Popup>
  );
}
