import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, RoundButton } from '@/ui';
import { ItemAmount, ItemPicture } from '@/ui/items';
import { useRefusal } from '@/ui/services';
import type { Ore } from '../../rules/map/layout';
import { ActionButton } from '../ActionButton';
import { useMine } from '../context';

interface TntButtonProps {
  readonly ore: Ore;
  readonly owned: number;
  readonly onAim: () => void;
}

/** Offered only where TNT would work, so that the panel stays calm. */
export function TntButton({ ore, owned, onAim }: TntButtonProps): ReactNode {
  const { t } = useTranslation('mine');
  const refusal = useRefusal(useMine(), { type: 'useTnt', cell: ore });
  if (refusal) return null;
  return (
    <RoundButton
      label={t('panel.tnt')}
      icon={<ItemPicture item="tnt" size={34} />}
      caption={t('panel.tntCaption')}
      badge={owned}
      onClick={onAim}
    />
  );
}

interface BlastButtonsProps {
  readonly ore: Ore;
  readonly onBack: () => void;
  readonly onDone: () => void;
}

export function BlastButtons({ ore, onBack, onDone }: BlastButtonsProps): ReactNode {
  const { t } = useTranslation(['mine', 'ui']);
  return (
    <>
      <Button variant="secondary" onClick={onBack}>
        {t('ui:cancel')}
      </Button>
      <ActionButton
        variant="primary"
        action={{ type: 'useTnt', cell: ore }}
        price={<ItemAmount item="tnt" count={1} />}
        onDone={onDone}
      >
        {t('panel.light')}
      </ActionButton>
    </>
  );
}
