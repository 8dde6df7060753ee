import { Fragment, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/App';
import { openVisit } from './app/openVisit';
import { Providers } from './app/Providers';
import { readQuery } from './app/query';

async function start(root: HTMLElement): Promise<void> {
  const query = readQuery(location.search);
  // The mode is settled at build time, so the other builds hold nothing of the portal.
  const open =
    import.meta.env.MODE === 'yandex'
      ? (await import('./app/portal/openOnPortal')).openOnPortal
      : openVisit;
  const visit = await open(query);
  const { Frame = Fragment } = visit;
  createRoot(root).render(
    <StrictMode>
      <Providers visit={visit}>
        <Frame>
          <App developer={query.developer} />
        </Frame>
      </Providers>
    </StrictMode>,
  );
}

const root = document.getElementById('root') ?? document.body;

start(root).catch((error: unknown) => {
  // Without its texts the game can't know the language, so this one line is in both.
  root.textContent =
    'Игра не загрузилась, обновите страницу. The game did not load; please reload.';
  console.error(error);
});
