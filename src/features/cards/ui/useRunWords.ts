import { landOf, type Setup } from '../rules/run/state';
import { useWords } from './useWords';

interface RunWords {
  readonly terms: (setup: Setup) => string;
  /** `row` counts the rooms entered in the land. */
  readonly reached: (place: Parameters<typeof landOf>[0], row: number) => string;
}

/** The sentences that sum up a run. */
export function useRunWords(): RunWords {
  const { t, lore } = useWords();
  return {
    terms: ({ mode, difficulty, seed, day }) =>
      t(day === null ? 'summary.setup' : 'summary.dailySetup', {
        mode: t(`modes.${mode}.name`),
        difficulty,
        seed,
      }),
    reached: (place, row) =>
      t(row === 0 ? 'summary.entered' : 'summary.reached', {
        land: lore(`lands.${landOf(place)}`),
        row,
      }),
  };
}
