import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import village from '~icons/game-icons/village';
import { Icon, RoundButton } from '@/ui';
import { goTo } from '../paths';

export function ToTownButton(): ReactNode {
  const { t } = useTranslation('app');
  return (
    <RoundButton
      label={t('toTown')}
      tone="red"
      icon={<Icon shape={village} />}
      onClick={() => goTo('town')}
    />
  );
}
