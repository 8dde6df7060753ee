import { buildPage } from '../release/buildPage';
import { MAX_ARCHIVE_BYTES, packArchive } from '../release/archive';
import type { Figure } from '../sim/report';
import { paintedKilobytes, SCRIPT_BUDGETS_KB, shellKilobytes } from './scriptSizes';
import { inTurn, nameOf, ROUTES, type Site, withPage } from './visit';

export async function sizeFigures({ browser, url, busy }: Site): Promise<Figure[]> {
  const screens = await inTurn(ROUTES, async (route) => ({
    name: `Script for the painted ${nameOf(route)} screen, kB gzip`,
    value: await withPage(browser, { game: busy }, (page) =>
      paintedKilobytes(page, `${url}#/${route}`),
    ),
    most: route ? SCRIPT_BUDGETS_KB.screen : SCRIPT_BUDGETS_KB.town,
  }));
  const shell = await withPage(browser, {}, (page) => shellKilobytes(page, url));
  const archive = packArchive(await buildPage('yandex'));
  return [
    {
      name: 'Script before the shell responds, kB gzip',
      value: shell,
      most: SCRIPT_BUDGETS_KB.shell,
    },
    ...screens,
    {
      name: 'The whole game, zipped, MB',
      value: archive.length / 1e6,
      most: MAX_ARCHIVE_BYTES / 1e6,
    },
  ];
}
