import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Book } from '@/features/tale/ui/Book';
import { useTale } from '@/features/tale/ui/context';
import { DailyTasks } from '@/features/tale/ui/DailyTasks';
import type { Go } from '@/features/tale/ui/ErrandButton';
import { Countdown, List, Note, Popup, Tabs } from '@/ui';
import { useLive } from '@/ui/services';
import { PlaceRow } from './PlaceRow';
import { PLACES, useStatus } from './useStatus';

export type GuideTab = 'tale' | 'today' | 'kingdom';

function Kingdom({ onGo }: { readonly onGo: Go }): ReactNode {
  const { t } = useTranslation('guide');
  const status = useStatus();
  return (
    <List>
      {PLACES.map((place) => {
        const { ready, next } = status[place];
        return (
          <PlaceRow key={place} place={place} ready={ready} onGo={onGo}>
            {next ? (
              <Note>
                {t(`coming.${next.what}`)} <Countdown until={next.at} />
              </Note>
            ) : (
              !ready && <Note>{t('quiet')}</Note>
            )}
          </PlaceRow>
        );
      })}
    </List>
  );
}

const countReady = (errands: readonly { status: string }[]): number =>
  errands.filter(({ status }) => status === 'ready').length;

interface GuidePopupProps {
  readonly tab: GuideTab;
  readonly onGo: Go;
  readonly onClose: () => void;
}

export function GuidePopup({ tab: firstTab, onGo, onClose }: GuidePopupProps): ReactNode {
  const { t } = useTranslation(['guide', 'tale']);
  const tale = useTale();
  const [tab, setTab] = useState(firstTab);
  const ready = useLive(() => ({
    steps: countReady(tale.steps()),
    tasks: countReady(tale.tasks()),
  }));
  const go: Go = (destination) => {
    onClose();
    onGo(destination);
  };

  return (
    <Popup title={t('tale:teller')} tall onClose={onClose}>
      <Tabs
        label={t('open')}
        value={tab}
        onChange={setTab}
        tabs={[
          { id: 'tale', label: t('tale:title'), badge: ready.steps, content: <Book onGo={go} /> },
          {
            id: 'today',
            label: t('tale:tasks.title'),
            badge: ready.tasks,
            content: <DailyTasks onGo={go} />,
          },
          { id: 'kingdom', label: t('kingdom'), content: <Kingdom onGo={go} /> },
        ]}
      />
    </Popup>
  );
}
