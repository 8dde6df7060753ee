import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Result } from '@/core/result';
import type { NotStored } from '@/core/save/saveFile';
import type { Conflict } from '@/game/portal/conflict';
import { summarise } from '@/game/saves/summary';
import { Button, Notice, Popup, Stack } from '@/ui';
import { SaveComparison } from '../save/SaveComparison';
import { useGame } from '../visit';

interface ConflictPopupProps {
  readonly conflict: Conflict;
  /** Puts the choice off. Nothing is uploaded meanwhile. */
  readonly onClose: () => void;
}

export function ConflictPopup({ conflict, onClose }: ConflictPopupProps): ReactNode {
  const { t } = useTranslation(['portal', 'save']);
  const game = useGame();
  const [here] = useState(() => summarise(game));
  const [refusal, setRefusal] = useState<NotStored>();
  const { inCloud, keepLocal, takeCloud } = conflict;
  const report = (result: Result<NotStored>): void =>
    setRefusal(result.ok ? undefined : result.refusal);

  const choices = (
    <>
      <Button onClick={() => report(keepLocal())}>{t('conflict.keepLocal')}</Button>
      {inCloud && (
        <Button onClick={() => report(takeCloud(inCloud))}>{t('conflict.takeCloud')}</Button>
      )}
    </>
  );
  return (
    <Popup title={t('conflict.title')} onClose={onClose} footerAside footer={choices}>
      <Stack>
        {refusal && <Notice tone="red">{t(`save:refusals.${refusal.code}`)}</Notice>}
        <p>{t(inCloud ? 'conflict.text' : 'conflict.damaged')}</p>
        {inCloud && (
          <SaveComparison
            sides={[
              { title: t('conflict.here'), summary: here },
              { title: t('conflict.inCloud'), summary: inCloud.summary },
            ]}
          />
        )}
      </Stack>
    </Popup>
  );
}
