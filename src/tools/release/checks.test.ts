import { randomBytes } from 'node:crypto';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { archiveFaults, MAX_ARCHIVE_BYTES, packArchive } from './archive';
import { pageFaults } from './pageFaults';

const SCRIPT = 'const tag = `<img src="${name}.png">`; await import("x");';
const PAGE = `<link href="data:image/svg+xml,">
<script type="module">${SCRIPT}</script>
<style>@font-face{src:url(data:font/woff2;base64,AA)}</style><div id="root">Тридевятое</div>`;

test('a sound page and its archive have no faults, and pack the same each time', () => {
  expect(pageFaults(PAGE, 'single')).toEqual([]);
  expect(archiveFaults(packArchive(PAGE), PAGE)).toEqual([]);
  expect(packArchive(PAGE)).toEqual(packArchive(PAGE));
});

test.each([
  [SCRIPT, 'const = 1;', 'does not parse'],
  [SCRIPT, 'const tag = "</script>";', 'does not parse'],
  [SCRIPT, '', 'no script'],
  [SCRIPT, 'load("/sdk.js");', 'SDK'],
  ['<script ', '<script src="./index.js" ', 'another file: ./index.js'],
  ['data:image/svg+xml,', './icon.svg', 'another file: ./icon.svg'],
  ['</style>', 'a{background:url("sky.png")}</style>', 'another file: sky.png'],
  ['font/woff2', 'font/ttf', 'no fonts'],
  ['id="root"', '', 'no root'],
])('a page with %j changed to %j is faulty', (from, to, fault) => {
  expect(pageFaults(PAGE.replace(from, to), 'single')).toEqual([expect.stringContaining(fault)]);
});

test("only the portal's page may load the SDK", () => {
  expect(pageFaults(PAGE.replace(SCRIPT, 'load("/sdk.js");'), 'yandex')).toEqual([]);
});

test.each([[['game/index.html']], [['index.html', 'icon.svg']]])(
  'an archive of %j is faulty',
  (names) => {
    const archive = zipSync(Object.fromEntries(names.map((name) => [name, Buffer.from(PAGE)])));
    expect(archiveFaults(Buffer.from(archive), PAGE)).toEqual([expect.stringContaining('alone')]);
  },
);

test('an archive of another page is faulty', () => {
  expect(archiveFaults(packArchive('other'), PAGE)).toEqual([expect.stringContaining('unpack')]);
});

test('an archive with a wrong checksum is faulty', () => {
  const archive = packArchive(PAGE);
  archive[archive.lastIndexOf('PK\x01\x02') + 16] ^= 1;
  expect(archiveFaults(archive, PAGE)).toEqual([expect.stringContaining('checksum')]);
});

test('an archive over the limit is faulty', () => {
  const noise = randomBytes(MAX_ARCHIVE_BYTES).toString('base64');
  expect(archiveFaults(packArchive(noise), noise)).toEqual([expect.stringContaining('limit')]);
});
