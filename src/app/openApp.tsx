import { Fragment, type ReactNode } from 'react';
import { App } from './App';
import { openVisit } from './openVisit';
import { Providers } from './Providers';
import type { Query } from './query';

export async function openApp(query: Query): Promise<ReactNode> {
  // The mode is settled at build time, so the other builds hold nothing of the portal.
  const open =
    import.meta.env.MODE === 'yandex'
      ? (await import('./portal/openOnPortal')).openOnPortal
      : openVisit;
  const visit = await open(query);
  const { Frame = Fragment } = visit;
  return (
    <Providers visit={visit}>
      <Frame>
        <App developer={query.developer} />
      </Frame>
    </Providers>
  );
}
