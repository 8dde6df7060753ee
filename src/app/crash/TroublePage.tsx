import type { ReactNode } from 'react';
import { Interlude, Picture, Row, Stack, Title } from '@/ui';
import styles from './TroublePage.module.css';
import { waystone } from './waystone';

interface TroublePageProps {
  readonly title: string;
  readonly actions: ReactNode;
  readonly children: ReactNode;
}

/** Stands in for the game when it can't go on: what happened, and what the player can do. */
export function TroublePage({ title, actions, children }: TroublePageProps): ReactNode {
  return (
    <Interlude>
      <Stack align="center" role="alert">
        <Picture drawing={waystone} size={150} className={styles.waystone} />
        <Title level={1}>{title}</Title>
        {children}
        <Row wrap justify="center" gap={3}>
          {actions}
        </Row>
      </Stack>
    </Interlude>
  );
}
