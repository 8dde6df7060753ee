import { clamp } from '@/core/geometry';
import type { Random } from '@/core/random';
import type { Style } from './style';

export interface Note {
  readonly degree: number;
  readonly beats: number;
}

/** One bar of a song. */
export interface Measure {
  readonly root: number;
  readonly notes: readonly Note[];
}

/** A folk tune keeps within a voice's reach, and moves by steps, more often down than up. */
const LOWEST = -2;
const HIGHEST = 6;
const STEPS = [-2, -1, -1, -1, 0, 1, 1, 2];
const FIFTH = 4;

const withinReach = (degree: number): number => clamp(degree, LOWEST, HIGHEST);

function improvise(style: Style, root: number, from: number, random: Random): Note[] {
  // A bar opens on a note of its chord, the nearer the likelier.
  let degree = random.weighted(
    [root, root + 2, root + FIFTH].filter((tone) => tone === withinReach(tone)),
    (tone) => 1 / (1 + (tone - from) ** 2),
  );
  return random.pick(style.rhythms).map((beats, index) => {
    if (index > 0) degree = withinReach(degree + random.pick(STEPS));
    return { degree, beats };
  });
}

/** All of a line but its last bar. */
function opening(style: Style, random: Random): Measure[] {
  let last = FIFTH;
  return style.roots.slice(0, -1).map((root) => {
    const notes = improvise(style, root, last, random);
    last = notes.at(-1)?.degree ?? last;
    return { root, notes };
  });
}

const closingOn = ({ beatsABar }: Style, degree: number): Measure => ({
  root: 0,
  notes: [
    { degree: degree + 1, beats: 1 },
    { degree, beats: beatsABar - 1 },
  ],
});

/** A line that asks, the same line answering, a new line, the answer again, and a line's rest. */
export function composeVerse(style: Style, random: Random): Measure[] {
  const [theme, refrain] = [opening(style, random), opening(style, random)];
  const [asking, answering] = [closingOn(style, FIFTH), closingOn(style, 0)];
  const rest = style.roots.map((root) => ({ root, notes: [] }));
  return [...theme, asking, ...theme, answering, ...refrain, asking, ...theme, answering, ...rest];
}
