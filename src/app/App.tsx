import { lazy, type ReactNode, Suspense, useEffect } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { useTranslation } from 'react-i18next';
import { Router } from 'wouter';
import { useHashLocation } from 'wouter/use-hash-location';
import { Loading } from '@/ui';
import { CrashScreen } from './crash/CrashScreen';
import { GiftTray } from './gifts/GiftTray';
import { Guided } from './guide/Guided';
import { Routes } from './routes';
import { SaveGuard } from './save/SaveGuard';
import { useScreenPath } from './useScreenPath';

const SettingsPopup = lazy(async () => ({
  default: (await import('./settings/SettingsPopup')).SettingsPopup,
}));

const DeveloperPanel =
  import.meta.env.MODE === 'yandex'
    ? () => null
    : lazy(async () => ({ default: (await import('./developer/DeveloperPanel')).DeveloperPanel }));

const Music = lazy(async () => ({ default: (await import('./music/Music')).Music }));

// Only the site has a service worker: not the source under `npm run dev`, nor the one-page builds.
const Updates =
  import.meta.env.MODE === 'production' &&
  lazy(async () => ({ default: (await import('./update/Updates')).Updates }));

interface AppProps {
  readonly developer: boolean;
}

function Screens({ developer }: AppProps): ReactNode {
  const { path, closeSettings } = useScreenPath();
  return (
    <ErrorBoundary FallbackComponent={CrashScreen} resetKeys={[path]}>
      <Guided path={path}>
        <Suspense fallback={<Loading />}>
          <Routes path={path} />
        </Suspense>
      </Guided>
      <Suspense>{closeSettings && <SettingsPopup onClose={closeSettings} />}</Suspense>
      <Suspense>
        <Music path={path} />
      </Suspense>
      <GiftTray />
      <Suspense>{Updates && <Updates />}</Suspense>
      <Suspense>{developer && <DeveloperPanel />}</Suspense>
    </ErrorBoundary>
  );
}

export function App({ developer }: AppProps): ReactNode {
  const { t, i18n } = useTranslation('app');

  useEffect(() => {
    document.documentElement.lang = i18n.language;
    document.title = t('title');
  }, [t, i18n.language]);

  return (
    <Router hook={useHashLocation}>
      <main>
        <SaveGuard>
          <Screens developer={developer} />
        </SaveGuard>
      </main>
    </Router>
  );
}
