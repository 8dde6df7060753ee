import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

const SOURCE = fileURLToPath(new URL('../..', import.meta.url));
const TOKENS = 'ui/styles/tokens.css';

const DECLARATION = /(?<![\w-])(--[\w-]+):\s*([^;}]+)/g;
const USE = /var\((--[\w-]+)\)/g;

type Constants = ReadonlyMap<string, string>;

const inlined = (value: string, constants: Constants): string =>
  value.replaceAll(USE, (use, name: string) => constants.get(name) ?? use);

interface Declaration {
  readonly prop: string;
  value: string;
}

/**
 * A shorthand with one of its parts beside it is left alone. The minifier reorders what it can
 * read, and would put `font` after `font-variant-numeric`, which undoes that.
 */
export function inlineInto(rule: readonly Declaration[], constants: Constants): void {
  for (const declaration of rule) {
    const hasPart = rule.some(({ prop }) => prop.startsWith(`${declaration.prop}-`));
    if (!hasPart) declaration.value = inlined(declaration.value, constants);
  }
}

/** The tokens that are declared only once, and so have one value on every element and screen. */
export function constantsOf(tokens: string, otherSheets: readonly string[]): Constants {
  const declared = [tokens, ...otherSheets].flatMap((sheet) =>
    [...sheet.matchAll(DECLARATION)].map(([, name]) => name),
  );
  const constants = new Map<string, string>();
  for (const [, name = '', written = ''] of tokens.matchAll(DECLARATION)) {
    const value = inlined(written.trim(), constants);
    const isOnce = declared.indexOf(name) === declared.lastIndexOf(name);
    if (isOnce && !value.includes('var(')) constants.set(name, value);
  }
  return constants;
}

export function readConstants(): Constants {
  const read = (path: string): string => readFileSync(`${SOURCE}/${path}`, 'utf8');
  const others = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => path.endsWith('.css') && path !== TOKENS);
  return constantsOf(read(TOKENS), others.map(read));
}

/**
 * Writes constant tokens' values in place of their names. A browser parses a declaration with a
 * `var()` again for every element that it styles, which was nearly half the cost of styling.
 */
export const inlineTokens = (): Plugin => ({
  name: 'inline-tokens',
  apply: 'build',
  config: () => {
    const constants = readConstants();
    const Rule = ({ nodes }: { readonly nodes: readonly object[] }): void =>
      inlineInto(
        nodes.filter((node): node is Declaration => 'prop' in node),
        constants,
      );
    return { css: { postcss: { plugins: [{ postcssPlugin: 'inline-tokens', Rule }] } } };
  },
});
