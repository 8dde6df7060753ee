import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isOneOf } from '@/core/collections';
import { Badge, Button, Facts, List, ListRow, Meter, Popup, Stack, Title, useFormat } from '@/ui';
import { LOOK_IDS } from '../../content/looks';
import { gridOf } from '../../rules/queries/ground';
import { completedArenas, rewardsIn, totalDepth } from '../../rules/queries/progress';
import type { PastArena, Season } from '../../rules/state';
import { ActionButton } from '../ActionButton';
import { Rewards } from '../rewards/Rewards';

function CompletedList({ arenas }: { readonly arenas: readonly PastArena[] }): ReactNode {
  const { t } = useTranslation('mine');
  const format = useFormat();
  if (arenas.length === 0) return null;
  return (
    <>
      <Title level={3} size="small">
        {t('arenas.completed')}
      </Title>
      <List>
        {arenas.toReversed().map(({ number, look, depth, duration }) => (
          <ListRow
            key={number}
            picture={<Badge>{number}</Badge>}
            title={t(`looks.${isOneOf(LOOK_IDS, look) ? look : LOOK_IDS[0]}`)}
            note={t('arenas.record', { depth, time: format.duration(duration) })}
          />
        ))}
      </List>
    </>
  );
}

interface ArenasPopupProps {
  readonly season: Season;
  readonly onShowLastRow?: () => void;
  readonly onMovedOn?: () => void;
  readonly onClose: () => void;
  /** The report of an absence in which the arena was completed. */
  readonly children?: ReactNode;
}

/** The present arena's depth and haul, and those before it. Once it is complete, the way on. */
export function ArenasPopup({
  season,
  onShowLastRow,
  onMovedOn,
  onClose,
  children,
}: ArenasPopupProps): ReactNode {
  const { t } = useTranslation('mine');
  const { depth, layout } = gridOf(season.arena);
  const name = t(`looks.${layout.look}`);
  const isComplete = season.arena.completedAt !== null;
  const ways = (
    <>
      <Button variant="secondary" onClick={onClose}>
        {t('arenas.stay')}
      </Button>
      <ActionButton variant="primary" action={{ type: 'moveOn' }} onDone={onMovedOn}>
        {t('arenas.moveOn')}
      </ActionButton>
    </>
  );
  const lookAhead = onShowLastRow && (
    <Button
      variant="secondary"
      onClick={() => {
        onClose();
        onShowLastRow();
      }}
    >
      {t('arenas.showLastRow')}
    </Button>
  );

  return (
    <Popup
      title={isComplete ? t('arenas.complete') : name}
      onClose={onClose}
      footerAside
      footer={isComplete ? ways : lookAhead}
    >
      <Stack>
        <p>{isComplete ? t('arenas.readyToGo', { name }) : t(`arenas.${layout.direction}`)}</p>
        <Rewards title={t('arenas.haul')} rewards={rewardsIn(season.arena.haul)} />
        {children}
        <Meter
          captioned
          label={t('hud.depth')}
          value={depth}
          max={layout.height}
          valueText={`${depth}/${layout.height}`}
        />
        <Facts rows={[{ label: t('arenas.totalDepth'), value: totalDepth(season) }]} />
        <CompletedList arenas={completedArenas(season)} />
      </Stack>
    </Popup>
  );
}
