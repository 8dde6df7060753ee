import type { Random } from '@/core/random';

const TOKENS = [
  ...'{}[]":,\\.-e0 \n\0“”«'.split(''),
  '\ufeff',
  '\ud83d',
  'null',
  '1e999',
  '"__proto__":',
];

const EDITS: readonly ((random: Random, text: string, at: number) => string)[] = [
  (_, text, at) => text.slice(0, at),
  (_, text, at) => text.slice(at),
  (random, text, at) => text.slice(0, at) + text.slice(at + random.integer(1, 40)),
  (random, text, at) => text.slice(0, at) + random.pick(TOKENS) + text.slice(at),
  (random, text, at) =>
    text.slice(0, at) + random.pick(TOKENS).repeat(10 ** random.integer(1, 5)) + text.slice(at),
  (random, text, at) => text.slice(0, at + random.integer(1, 400)) + text.slice(at),
  (random, text, at) =>
    text.slice(0, at) + text.charAt(random.integer(0, text.length)) + text.slice(at + 1),
];

/** A few blind edits, which know nothing of the format. */
export function mangle(random: Random, text: string): string {
  let mangled = text;
  for (let left = random.integer(1, 3); left > 0; left--) {
    mangled = random.pick(EDITS)(random, mangled, random.integer(0, mangled.length));
  }
  return mangled;
}
