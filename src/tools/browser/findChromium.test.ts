import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { findChromium } from './findChromium';

const folder = mkdtempSync(join(tmpdir(), 'browsers-'));
writeFileSync(join(folder, 'chromium'), '');
writeFileSync(join(folder, 'mine'), '');
afterAll(() => rmSync(folder, { recursive: true }));

test('finds Chromium on PATH, or nothing', () => {
  expect(findChromium({ PATH: folder })).toBe(join(folder, 'chromium'));
  expect(findChromium({ PATH: join(folder, 'empty') })).toBeUndefined();
});

test('CHROMIUM wins, as a path or as a command', () => {
  expect(findChromium({ PATH: folder, CHROMIUM: join(folder, 'mine') })).toBe(join(folder, 'mine'));
  expect(findChromium({ PATH: folder, CHROMIUM: 'mine' })).toBe(join(folder, 'mine'));
});

test('a CHROMIUM that names nothing is an error, not a reason to use another', () => {
  expect(() => findChromium({ PATH: folder, CHROMIUM: 'missing' })).toThrow(/"missing"/);
});
