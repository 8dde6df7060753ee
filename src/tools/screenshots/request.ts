import { parseArgs } from 'node:util';
import { isOneOf } from '@/core/collections';
import { type Language, LANGUAGES } from '@/core/language';
import { SCENES } from '../browser/scenes';
import { VIEWPORTS } from './viewports';

export interface Request {
  readonly scenes: readonly (keyof typeof SCENES)[];
  readonly viewports: readonly (keyof typeof VIEWPORTS)[];
  readonly languages: readonly Language[];
  readonly url?: string;
}

const SCENE_NAMES = Object.keys(SCENES) as Request['scenes'];
const VIEWPORT_NAMES = Object.keys(VIEWPORTS) as Request['viewports'];

export const USAGE = `Usage: npm run screenshots -- [--scene A,B] [--viewport A,B] [--lang A,B] [--url ADDRESS]

  --scene      ${SCENE_NAMES.join(', ')}
  --viewport   ${VIEWPORT_NAMES.join(', ')}
  --lang       ${LANGUAGES.join(', ')}
  --url        a game that is already served, in place of a new build`;

const LIST = { type: 'string', multiple: true } as const;
const OPTIONS = {
  scene: LIST,
  viewport: LIST,
  lang: LIST,
  url: { type: 'string' },
  help: { type: 'boolean' },
} as const;

function choose<Name extends string>(
  what: string,
  all: readonly Name[],
  lists: readonly string[] = all,
): Name[] {
  return lists
    .flatMap((list) => list.split(','))
    .map((name) => {
      if (!isOneOf(all, name)) throw new Error(`There is no ${what} named "${name}".`);
      return name;
    });
}

/** Throws, with the reason, at a flag or a name that makes no sense. */
export function readRequest(args: string[]): Request | 'help' {
  const { scene, viewport, lang, url, help } = parseArgs({ args, options: OPTIONS }).values;
  if (help) return 'help';
  if (url !== undefined && !(/^(https?|file):/.test(url) && URL.canParse(url)))
    throw new Error(`--url takes a whole address, not "${url}".`);
  return {
    scenes: choose('scene', SCENE_NAMES, scene),
    viewports: choose('viewport', VIEWPORT_NAMES, viewport),
    languages: choose('language', LANGUAGES, lang),
    url,
  };
}
