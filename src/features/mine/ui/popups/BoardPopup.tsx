import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge, Countdown, Facts, List, ListRow, Popup, Stack, Title } from '@/ui';
import { ItemAmount } from '@/ui/items';
import { SEASON } from '../../content/balance';
import { gemsFor, leaderboard } from '../../rules/queries/progress';
import type { Season } from '../../rules/state';
import { useMine, useMineState } from '../context';
import { useMinePortal } from '../portal/context';
import { PlayersBoard } from '../portal/PlayersBoard';

interface BoardPopupProps {
  readonly season: Season;
  readonly onClose: () => void;
}

/** The season's time left, what it will pay, and who has reached the highest worker level. */
export function BoardPopup({ season, onClose }: BoardPopupProps): ReactNode {
  const { t } = useTranslation('mine');
  const mine = useMine();
  const state = useMineState((whole) => whole);
  const portal = useMinePortal();
  return (
    <Popup title={t('season.name', { number: season.number })} onClose={onClose}>
      <Stack>
        <Facts
          rows={[
            { label: t('season.left'), value: <Countdown until={season.endsAt} /> },
            {
              label: t('season.wouldPay'),
              value: <ItemAmount item="gems" count={gemsFor(state.coins.earned)} />,
            },
          ]}
        />
        {portal && <PlayersBoard portal={portal} />}
        <Title level={3} size="small">
          {t('season.board')}
        </Title>
        <List>
          {leaderboard(state, mine.canPostScores()).map((record, place) => (
            <ListRow
              key={record.season}
              highlighted={record.season === season.number}
              picture={<Badge>{record.isRanked ? place + 1 : '–'}</Badge>}
              title={t('season.name', { number: record.season })}
              note={record.isRanked ? t('season.record', record) : t('season.unranked')}
              action={<b>{t('season.topLevel', { level: record.topLevel })}</b>}
            />
          ))}
        </List>
        <p>{t('season.terms', { rate: SEASON.coinsPerGem })}</p>
      </Stack>
    </Popup>
  );
}
