import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Stack, Title, VineRule } from '@/ui';

/** Plain text with no links, since portals forbid leading the player away. */
export function Credits(): ReactNode {
  const { t } = useTranslation('app');
  return (
    <Stack gap={2}>
      <VineRule />
      <Title level={3} size="small">
        {t('credits.title')}
      </Title>
      <p>{t('credits.pictures')}</p>
      <p>{t('credits.icons')}</p>
      <p>{t('credits.fonts')}</p>
    </Stack>
  );
}
