import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { listResources } from '@/core/resources';
import { portraits } from '@/features/tale/art/cat';
import type { Place } from '@/features/tale/content/errands';
import type { Absence, News } from '@/game/absence';
import { Button, List, Note, Picture, Popup, Row, Stack, useFormat } from '@/ui';
import { ResourceAmounts } from '@/ui/realm';
import { goTo } from '../paths';
import { PlaceRow } from './PlaceRow';
import { PLACES, useStatus } from './useStatus';

const NEWS_OF: Partial<Record<Place, readonly News[]>> = {
  town: ['built', 'trained', 'hunger', 'letters'],
  mine: ['dug', 'arenas', 'seasons'],
  world: ['won', 'lost', 'returned', 'repelled', 'plundered'],
};

interface WelcomeBackProps {
  readonly absence: Absence;
  readonly onClose: () => void;
}

/** All that happened while the player was away. The mine and the army tell their own details. */
export function WelcomeBack({ absence, onClose }: WelcomeBackProps): ReactNode {
  const { t } = useTranslation(['guide', 'realm']);
  const format = useFormat();
  const status = useStatus();
  const { duration, gains, news } = absence;

  function visit(place: Place): void {
    goTo(place);
    onClose();
  }

  function rowOf(place: Place): ReactNode {
    const happened = (NEWS_OF[place] ?? []).filter((kind) => kind in news);
    const hasGains = place === 'town' && listResources(gains).length > 0;
    const { ready } = status[place];
    return (
      (hasGains || happened.length > 0 || ready) && (
        <PlaceRow key={place} place={place} ready={ready} onGo={visit}>
          {hasGains && <ResourceAmounts resources={gains} />}
          {happened.map((kind) => (
            <Note key={kind}>{t(`news.${kind}`, { number: news[kind] ?? 0 })}</Note>
          ))}
        </PlaceRow>
      )
    );
  }

  return (
    <Popup
      title={t('away.title')}
      onClose={onClose}
      footerAside
      footer={
        <Button variant="primary" onClick={onClose}>
          {t('away.close')}
        </Button>
      }
    >
      <Stack gap={2}>
        <Row>
          <Picture drawing={portraits.pleased} size={56} />
          <p>{t('away.time', { time: format.roughDuration(duration) })}</p>
        </Row>
        <List>{PLACES.map(rowOf)}</List>
      </Stack>
    </Popup>
  );
}
