import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { SoundSave } from '@/game/saves/inspectSave';
import { summarise } from '@/game/saves/summary';
import { Confirm, Stack } from '@/ui';
import { SaveComparison } from '../save/SaveComparison';
import { useGame } from '../visit';
import { useReplacing } from './useReplacing';

interface ConfirmReplacingProps {
  readonly occasion: 'import' | 'restore';
  readonly other: SoundSave;
  readonly onClose: () => void;
}

export function ConfirmReplacing({ occasion, other, onClose }: ConfirmReplacingProps): ReactNode {
  const { t } = useTranslation('save');
  const game = useGame();
  const [current] = useState(() => summarise(game));
  const { replaceWith, trouble } = useReplacing(occasion);
  return (
    <Confirm
      title={t('replace.title')}
      confirmLabel={t('replace.confirm')}
      onConfirm={() => replaceWith(other.text)}
      onClose={onClose}
    >
      <Stack>
        {trouble}
        <SaveComparison
          sides={[
            { title: t('replace.current'), summary: current },
            { title: t(`replace.${occasion}`), summary: other.summary },
          ]}
        />
        <p>{t('replace.note')}</p>
      </Stack>
    </Confirm>
  );
}
