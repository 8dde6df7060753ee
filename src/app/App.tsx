import { type ReactNode, Suspense, useCallback, useEffect, useState } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { useTranslation } from 'react-i18next';
import { Router } from 'wouter';
import { useHashLocation } from 'wouter/use-hash-location';
import { deferred, lazyPart, Loading } from '@/ui';
import { CrashScreen } from './crash/CrashScreen';
import { FirstPicture } from './FirstPicture';
import { GiftNews } from './gifts/GiftNews';
import { Guided } from './guide/Guided';
import { Routes } from './routes';
import { SaveGuard } from './save/SaveGuard';
import { useScreenPath } from './useScreenPath';

const SettingsPopup = deferred(
  async () => (await import('./settings/SettingsPopup')).SettingsPopup,
);

const DeveloperPanel =
  import.meta.env.MODE === 'yandex'
    ? () => null
    : lazyPart(async () => (await import('./developer/DeveloperPanel')).DeveloperPanel);

const Music = deferred(async () => (await import('./music/Music')).Music, { unasked: true });

// Only the site has a service worker: not the source under `npm run dev`, nor the one-page builds.
const Updates =
  import.meta.env.MODE === 'production' &&
  deferred(async () => (await import('./update/Updates')).Updates, { unasked: true });

interface AppProps {
  readonly developer: boolean;
}

function Screens({ developer }: AppProps): ReactNode {
  const { path, closeSettings } = useScreenPath();
  const [isPainted, setPainted] = useState(false);
  const onPainted = useCallback(() => setPainted(true), []);
  return (
    <ErrorBoundary FallbackComponent={CrashScreen} resetKeys={[path]}>
      <Guided path={path} isPainted={isPainted}>
        <Suspense fallback={<Loading />}>
          <Routes path={path} />
          <FirstPicture path={path} onPainted={isPainted ? undefined : onPainted} />
        </Suspense>
      </Guided>
      {closeSettings && <SettingsPopup onClose={closeSettings} />}
      {isPainted && <Music path={path} />}
      <GiftNews path={path} />
      {isPainted && Updates && <Updates />}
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
