import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

/** Half of this is about the lowest that a desktop window gets. */
const WIDE = 800;

const least = (side, query) =>
  Number(new RegExp(`\\(${side} >= (\\d+)px\\)`).exec(query)?.[1] ?? 0);

// A media query sees the window, which on the portal can be far wider than the 2:1 play area.
test('a layout for wide windows also asks for half that height', () => {
  const wide = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.css'))
    .flatMap((file) =>
      [...readFileSync(join('src', file), 'utf8').matchAll(/@media (.*) \{/g)].map(
        ([, query]) => `${file}: ${query}`,
      ),
    )
    .filter((query) => least('width', query) >= WIDE);
  expect(wide).not.toEqual([]);
  expect(wide.filter((query) => 2 * least('height', query) < least('width', query))).toEqual([]);
});
