import { type ReactNode, useState } from 'react';
import { copyText } from '@/platform/clipboard';
import { Button, Popup, TextField, useToast } from '@/ui';
import { useWords } from '../useWords';

/** Where the browser keeps its clipboard shut, the code is shown to be copied by hand. */
export function CopyButton({ code }: { readonly code: string }): ReactNode {
  const { t } = useWords();
  const toast = useToast();
  const [isShown, setShown] = useState(false);

  async function copy(): Promise<void> {
    if (await copyText(code)) toast(t('replay.copied'));
    else setShown(true);
  }

  return (
    <>
      <Button onClick={() => void copy()}>{t('replay.copy')}</Button>
      {isShown && (
        <Popup title={t('replay.code')} onClose={() => setShown(false)}>
          <TextField readOnly rows={6} label={t('replay.copyByHand')} value={code} />
        </Popup>
      )}
    </>
  );
}
