import { withBrowser } from '../browser/launch';
import { withSite } from '../browser/site';
import { messageOf } from '../messageOf';
import { readRequest, type Request, USAGE } from './request';
import { takeScreenshots } from './takeScreenshots';

let request: Request | 'help' | undefined;

try {
  request = readRequest(process.argv.slice(2));
  if (request === 'help') console.log(USAGE);
  else await run(request);
} catch (error) {
  console.error(messageOf(error));
  if (!request) console.error(`\n${USAGE}`);
  process.exitCode = request ? 1 : 2;
}

function run(wanted: Request): Promise<void> {
  const takeFrom = (site: string): Promise<void> =>
    withBrowser((browser) => takeScreenshots(browser, site, wanted));
  return wanted.url ? takeFrom(wanted.url) : withSite(takeFrom);
}
