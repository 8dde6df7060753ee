import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { fetchAhead } from './app/fetchAhead';
import { readQuery } from './app/query';
import { TitlePage } from './app/titlePage/TitlePage';
import { languageForLocale } from './core/language';

function start(container: HTMLElement): void {
  const query = readQuery(location.search);
  const language = query.language ?? languageForLocale(navigator.language);
  const root = createRoot(container);

  // A portal shows a loader of its own, and has the first word on the language.
  if (import.meta.env.MODE !== 'yandex') root.render(<TitlePage language={language} />);

  import('./app/openApp')
    .then(({ openApp }) => openApp(query))
    .then((app) => root.render(<StrictMode>{app}</StrictMode>))
    .catch((error: unknown) => {
      // Without its texts the game can't know the language, so this one line is in both.
      root.render('Игра не загрузилась, обновите страницу. The game did not load; please reload.');
      console.error(error);
    });

  fetchAhead(location.hash, language);
  addEventListener('hashchange', () => fetchAhead(location.hash, language));
}

// In a browser that is too old, the page has already given up its root for a notice.
const container = document.getElementById('root');
if (container) start(container);
