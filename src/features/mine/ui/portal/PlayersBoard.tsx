import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import type { Standing } from '@/platform/portal';
import { Badge, Button, EmptyNote, List, ListRow, Stack, Title } from '@/ui';
import type { MinePortal } from '../../portal';
import { Fetched } from './Fetched';

function Standings({ standings }: { readonly standings: readonly Standing[] }): ReactNode {
  const { t } = useTranslation('mine');
  if (standings.length === 0) return <EmptyNote>{t('portal.emptyBoard')}</EmptyNote>;
  return (
    <List label={t('portal.board')}>
      {standings.map(({ rank, name, score, isOwn }) => (
        <ListRow
          key={rank}
          highlighted={isOwn}
          picture={<Badge>{String(rank)}</Badge>}
          title={isOwn ? t('portal.you') : name.trim() || t('portal.nameless')}
          action={<b>{t('season.topLevel', { level: score })}</b>}
        />
      ))}
    </List>
  );
}

/** The portal's players by their highest worker level. A guest may look, and is offered a sign-in. */
export function PlayersBoard({ portal }: { readonly portal: MinePortal }): ReactNode {
  const { t } = useTranslation('mine');
  const isSignedIn = useStore(portal.account.isSignedIn);
  return (
    <>
      <Title level={3} size="small">
        {t('portal.board')}
      </Title>
      {!isSignedIn && (
        <Stack gap={2} align="center">
          <p>{t('portal.whySignIn')}</p>
          <Button variant="primary" size="small" onClick={() => void portal.account.signIn()}>
            {t('portal.signIn')}
          </Button>
        </Stack>
      )}
      <Fetched key={String(isSignedIn)} fetch={portal.standings} failure={t('portal.noBoard')}>
        {(standings) => <Standings standings={standings} />}
      </Fetched>
    </>
  );
}
