import { parseArgs } from 'node:util';
import type { ViewportSize } from '@playwright/test';
import { isOneOf } from '@/core/collections';
import { type Language, LANGUAGES } from '@/core/language';

const SIZES = '320x568,568x320,360x640,844x390,1280x720';

export interface Request {
  readonly language: Language;
  readonly sizes: readonly ViewportSize[];
  readonly words: readonly string[];
}

export const USAGE = `Usage: npm run layout -- [--lang ru|en] [--size WxH,WxH] [WORD…]

Plays every story in Chromium, and prints the text and the controls that are cut off or covered at its end.
A picture of each fault goes to screenshots/layout.

  --lang   ru by default
  --size   ${SIZES} by default
  WORD     only the stories whose file's path holds one of them, such as features/mine`;

const OPTIONS = {
  lang: { type: 'string', default: 'ru' },
  size: { type: 'string', default: SIZES },
  help: { type: 'boolean' },
} as const;

function readSize(text: string): ViewportSize {
  const [, width, height] = /^([1-9]\d{2,3})x([1-9]\d{2,3})$/.exec(text) ?? [];
  if (!width || !height) throw new Error(`A size is written like 320x568, not "${text}".`);
  return { width: Number(width), height: Number(height) };
}

/** Throws, with the reason, at a flag or a value that makes no sense. */
export function readRequest(args: string[]): Request | 'help' {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const { lang, size, help } = values;
  if (help) return 'help';
  if (!isOneOf(LANGUAGES, lang)) throw new Error(`There is no language named "${lang}".`);
  return { language: lang, sizes: size.split(',').map(readSize), words: positionals };
}
