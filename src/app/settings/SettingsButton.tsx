import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import cog from '~icons/game-icons/cog';
import { Icon, RoundButton } from '@/ui';
import { goTo } from '../paths';

export function SettingsButton(): ReactNode {
  const { t } = useTranslation('app');
  return (
    <RoundButton
      label={t('settings.title')}
      icon={<Icon shape={cog} />}
      onClick={() => goTo('settings')}
    />
  );
}
