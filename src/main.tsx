import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { fetchAhead } from './app/fetchAhead';
import { readQuery } from './app/query';
import { TitlePage } from './app/titlePage/TitlePage';
import { languageForLocale } from './core/language';

const query = readQuery(location.search);
const language = query.language ?? languageForLocale(navigator.language);
const root = createRoot(document.getElementById('root') ?? document.body);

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
