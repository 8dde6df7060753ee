import { type ReactNode, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { LARGEST_SAVE } from '@/core/save/limits';
import type { SoundSave } from '@/game/saves/inspectSave';
import { readSave } from '@/game/saves/readSave';
import { Button, Row, sounds, TextField } from '@/ui';
import { useSound } from '@/ui/services';
import { useRefusalText } from '../save/useRefusalText';
import { ConfirmReplacing } from './ConfirmReplacing';
import { SettingsSection } from './SettingsSection';

export function ImportSection(): ReactNode {
  const { t } = useTranslation('save');
  const wordRefusal = useRefusalText();
  const play = useSound();
  const filePicker = useRef<HTMLInputElement>(null);
  const [pasted, setPasted] = useState('');
  const [error, setError] = useState<string>();
  const [offered, setOffered] = useState<SoundSave>();

  function refuse(reason: string): void {
    play(sounds.refuse);
    setError(reason);
  }

  function offer(input: string | Uint8Array): void {
    const result = readSave(input);
    if (!result.ok) return refuse(wordRefusal(result.refusal));
    setError(undefined);
    setOffered(result.value);
  }

  function type(text: string): void {
    // Laying out megabytes in a text box would freeze the page.
    if (text.length > LARGEST_SAVE) return refuse(t('refusals.tooLarge'));
    setError(undefined);
    setPasted(text);
  }

  function open(picker: HTMLInputElement): void {
    // One byte past the limit is enough to refuse a file of any size.
    picker.files?.[0]
      ?.slice(0, LARGEST_SAVE + 1)
      .arrayBuffer()
      .then(
        (bytes) => offer(new Uint8Array(bytes)),
        () => refuse(t('refusals.unreadable')),
      );
    // So that choosing the same file again counts as a change.
    picker.value = '';
  }

  return (
    <SettingsSection title={t('import.title')}>
      <TextField rows={2} label={t('import.paste')} value={pasted} error={error} onChange={type} />
      <Row wrap>
        <Button size="small" variant="primary" onClick={() => offer(pasted)}>
          {t('import.load')}
        </Button>
        <Button size="small" onClick={() => filePicker.current?.click()}>
          {t('import.file')}
        </Button>
      </Row>
      <input
        ref={filePicker}
        hidden
        type="file"
        aria-label={t('import.file')}
        onChange={({ target }) => open(target)}
      />
      {offered && (
        <ConfirmReplacing occasion="import" other={offered} onClose={() => setOffered(undefined)} />
      )}
    </SettingsSection>
  );
}
