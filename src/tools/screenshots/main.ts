import { withBrowser } from '../browser/launch';
import { withSite } from '../browser/site';
import { runCommand } from '../runCommand';
import { readRequest, type Request, USAGE } from './request';
import { takeScreenshots } from './takeScreenshots';

function run(wanted: Request): Promise<void> {
  const takeFrom = (site: string): Promise<void> =>
    withBrowser((browser) => takeScreenshots(browser, site, wanted));
  return wanted.url ? takeFrom(wanted.url) : withSite(takeFrom);
}

await runCommand({ usage: USAGE, readRequest: () => readRequest(process.argv.slice(2)), run });
