// npm runs `prepare` both to make the package and after every install in the checkout, where a
// build would only slow `npm ci`, `npm start` and `npm test`. It is the one script that an install
// from git runs, so `prepack` won't do. Plain JavaScript, because nothing may be installed yet.
import { spawnSync } from 'node:child_process';
import { realpathSync } from 'node:fs';

const { npm_command: command = '', npm_config_local_prefix: project = '.' } = process.env;
const forAnotherProject = realpathSync(project) !== realpathSync('.');

if (forAnotherProject || ['pack', 'publish', 'link'].includes(command)) {
  const { status } = spawnSync('npm run -s setup -- --ignore-scripts && npm run -s build:package', {
    shell: true,
    // The outer command's flags are not meant for this install.
    env: {
      ...process.env,
      npm_config_dry_run: 'false',
      npm_config_global: 'false',
      npm_config_json: 'false',
    },
    // Standard output is left to `npm pack --json`.
    stdio: ['ignore', process.stderr, process.stderr],
  });
  process.exitCode = status ?? 1;
}
