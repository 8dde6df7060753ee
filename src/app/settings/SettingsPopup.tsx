import { type ReactNode, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { keysOf } from '@/core/collections';
import { lazyPart, Loading, Popup, Tabs } from '@/ui';
import { ExportButton } from '../save/ExportButton';
import { Preferences } from './Preferences';

const SavePanel = lazyPart(async () => (await import('./SavePanel')).SavePanel);
const BackupList = lazyPart(async () => (await import('./BackupList')).BackupList);

const PANELS = { game: <Preferences />, save: <SavePanel />, backups: <BackupList /> };

export function SettingsPopup({ onClose }: { readonly onClose: () => void }): ReactNode {
  const { t } = useTranslation('app');
  const [tab, setTab] = useState<keyof typeof PANELS>('game');
  const tabs = keysOf(PANELS).map((id) => ({
    id,
    label: t(`settings.tabs.${id}`),
    content: <Suspense fallback={<Loading />}>{PANELS[id]}</Suspense>,
  }));
  return (
    <Popup
      tall
      title={t('settings.title')}
      onClose={onClose}
      footerAside
      footer={tab === 'game' ? <ExportButton /> : undefined}
    >
      <Tabs label={t('settings.title')} tabs={tabs} value={tab} onChange={setTab} />
    </Popup>
  );
}
