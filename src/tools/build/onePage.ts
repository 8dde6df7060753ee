import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin, PluginOption } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';

/** The modes that build the whole game into one `index.html`: alone, and for the portal. */
export const ONE_PAGE_MODES = ['single', 'yandex'] as const;

export type OnePageMode = (typeof ONE_PAGE_MODES)[number];

const ICON = 'icon.svg';

function inlineIcon(): Plugin {
  let folder = '';
  return {
    name: 'inline-icon',
    config: () => ({ build: { copyPublicDir: false } }),
    configResolved: ({ publicDir }) => {
      folder = publicDir;
    },
    transformIndexHtml: (page) => {
      const picture = readFileSync(join(folder, ICON), 'base64');
      return page.replace(`./${ICON}`, `data:image/svg+xml;base64,${picture}`);
    },
  };
}

export const onePage = (): PluginOption => [inlineIcon(), viteSingleFile()];
