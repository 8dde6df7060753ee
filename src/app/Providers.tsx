import '@/ui/global.css';
import type { i18n } from 'i18next';
import { type ReactNode, useLayoutEffect, useMemo } from 'react';
import { I18nextProvider } from 'react-i18next';
import { StageContext } from '@/stage';
import { Page, PageFocusProvider, PopupQueueProvider, ToastProvider } from '@/ui';
import { ServicesContext } from '@/ui/services';
import { FeatureProviders } from './FeatureProviders';
import { useMotionPreference } from './useMotionPreference';
import { GameContext, type Visit } from './visit';

interface ProvidersProps {
  readonly visit: Visit;
  readonly children: ReactNode;
}

export function Providers({ visit, children }: ProvidersProps): ReactNode {
  const { game, texts, speaker, stage } = visit;
  const reducedMotion = useMotionPreference(game.settings);
  const services = useMemo(
    () => ({ moment: game.moment, speaker, reducedMotion }),
    [game, speaker, reducedMotion],
  );
  // Each `useTranslation` copies the instance's own properties, and an heir of it has none.
  const lightTexts = useMemo(() => Object.create(texts) as i18n, [texts]);

  useLayoutEffect(() => {
    document.documentElement.dataset.motion = reducedMotion ? 'reduced' : 'full';
  }, [reducedMotion]);

  return (
    <I18nextProvider i18n={lightTexts}>
      <ServicesContext value={services}>
        <StageContext value={stage}>
          <GameContext value={game}>
            <ToastProvider>
              <PopupQueueProvider>
                <PageFocusProvider>
                  <Page>
                    <FeatureProviders game={game}>{children}</FeatureProviders>
                  </Page>
                </PageFocusProvider>
              </PopupQueueProvider>
            </ToastProvider>
          </GameContext>
        </StageContext>
      </ServicesContext>
    </I18nextProvider>
  );
}
