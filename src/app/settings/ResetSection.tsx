import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { paidCoins } from '@/features/mine/rules/purchases';
import { afterReset, type Resettable, RESETTABLE } from '@/game/saves/reset';
import { Button, Confirm, Row, Stack } from '@/ui';
import { useGame } from '../visit';
import { SettingsSection } from './SettingsSection';
import { useReplacing } from './useReplacing';

interface ConfirmResetProps {
  readonly part: Resettable;
  readonly onClose: () => void;
}

function ConfirmReset({ part, onClose }: ConfirmResetProps): ReactNode {
  const { t } = useTranslation('save');
  const { save, mine } = useGame();
  const keepsCoins = ['mine', 'all'].includes(part) && paidCoins(mine.store.getState()) > 0;
  const { replaceWith, trouble } = useReplacing('reset');
  return (
    <Confirm
      title={t('reset.question')}
      confirmLabel={t('reset.title')}
      onConfirm={() => replaceWith(afterReset(save.printSound(), part))}
      onClose={onClose}
    >
      <Stack>
        {trouble}
        <p>{t(`reset.warnings.${part}`)}</p>
        {keepsCoins && <p>{t('reset.paidCoins')}</p>}
        <p>{t('reset.backup')}</p>
      </Stack>
    </Confirm>
  );
}

export function ResetSection(): ReactNode {
  const { t } = useTranslation('save');
  const [chosen, setChosen] = useState<Resettable>();
  return (
    <SettingsSection title={t('reset.title')}>
      <Row wrap>
        {RESETTABLE.map((part) => (
          <Button key={part} size="small" onClick={() => setChosen(part)}>
            {t(`reset.parts.${part}`)}
          </Button>
        ))}
      </Row>
      {chosen && <ConfirmReset part={chosen} onClose={() => setChosen(undefined)} />}
    </SettingsSection>
  );
}
