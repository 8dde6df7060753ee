import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { beforeAll, expect, test } from 'vitest';

const importing = (path) => `export { thing } from '${path}';`;

const FORBIDDEN = [
  ['app', importing('@/tools/sim/main'), 'imports'],
  ['game', importing('@/app/App'), 'imports'],
  ['features/mine/ui', importing('@/game/createGame'), 'imports'],
  ['features/mine/ui', importing('@/features/mail/store'), 'imports'],
  ['features/mine/ui', importing('../../mail/store'), 'imports'],
  ['stage', importing('@/features/mine/store'), 'imports'],
  ['ui', importing('../game/createGame'), 'imports'],
  ['art', importing('@/app/App'), 'imports'],
  ['platform', importing('@/game/createGame'), 'imports'],
  ['core', importing('@/platform/page'), 'imports'],
  ...['core', 'features/mine/rules', 'features/mine/content'].flatMap((folder) => [
    [folder, importing('react'), 'imports'],
    [folder, importing('three'), 'imports'],
    [folder, importing('../ui/Screen'), 'imports'],
    [folder, importing('@/features/mail/store'), 'imports'],
    [folder, 'export const roll = Math.random();', 'properties'],
    [folder, 'export const now = Date.now();', 'properties'],
    [folder, 'export const now = new Date();', 'globals'],
    [folder, 'export const now = performance.now();', 'globals'],
    [folder, 'export const page = document.body;', 'globals'],
  ]),
];

const ALLOWED = [
  ['game', importing('@/features/mine/store')],
  ['features/mine/ui', importing('@/stage')],
  ['features/mine/ui', importing('../rules/state')],
  ['features/mine/rules', importing('@/core/random')],
  ['platform', 'export const now = Date.now();'],
];

const samples = [...FORBIDDEN, ...ALLOWED];
let diagnostics;

beforeAll(() => {
  const project = mkdtempSync(join(tmpdir(), 'layers-'));
  copyFileSync('.oxlintrc.json', join(project, '.oxlintrc.json'));
  samples.forEach(([folder, code], index) => {
    const file = join(project, 'src', folder, `sample${index}.ts`);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, code);
  });
  const linter = [resolve('node_modules/oxlint/bin/oxlint'), '--format', 'json'];
  const { stdout } = spawnSync(process.execPath, linter, { cwd: project, encoding: 'utf8' });
  rmSync(project, { recursive: true });
  ({ diagnostics } = JSON.parse(stdout));
});

function complaintsAbout(folder, code) {
  const index = samples.findIndex((sample) => sample[0] === folder && sample[1] === code);
  return diagnostics
    .filter(({ filename }) => filename.endsWith(`sample${index}.ts`))
    .map((diagnostic) => diagnostic.code);
}

test.each(FORBIDDEN)('in %s the linter refuses: %s', (folder, code, kind) => {
  expect(complaintsAbout(folder, code)).toContain(`eslint(no-restricted-${kind})`);
});

test.each(ALLOWED)('in %s the linter allows: %s', (folder, code) => {
  expect(complaintsAbout(folder, code)).toEqual([]);
});
