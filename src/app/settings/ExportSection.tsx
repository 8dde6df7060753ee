import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { printCode } from '@/core/save/code';
import { copyText } from '@/platform/clipboard';
import { Button, Notice, Row, TextField, useToast } from '@/ui';
import { ExportButton } from '../save/ExportButton';
import { useGame } from '../visit';
import { SettingsSection } from './SettingsSection';

export function ExportSection(): ReactNode {
  const { t } = useTranslation(['save', 'app']);
  const toast = useToast();
  const { save } = useGame();
  const { kind } = useStore(save.status);
  const [code, setCode] = useState<string>();

  async function copy(): Promise<void> {
    const printed = printCode(save.printSound());
    setCode(printed);
    toast(t((await copyText(printed)) ? 'export.copied' : 'export.copyByHand'));
  }

  return (
    <SettingsSection title={t('export.title')}>
      {kind === 'writeFailed' || kind === 'invalidState' ? (
        <Notice tone="red">{t(`app:save.${kind}`)}</Notice>
      ) : (
        <p>{t('export.about')}</p>
      )}
      <Row wrap>
        <ExportButton size="small" />
        <Button size="small" onClick={() => void copy()}>
          {t('export.copy')}
        </Button>
      </Row>
      {code && (
        <TextField
          readOnly
          rows={3}
          label={t('export.code')}
          value={code}
          onFocus={({ target }) => target instanceof HTMLTextAreaElement && target.select()}
        />
      )}
    </SettingsSection>
  );
}
