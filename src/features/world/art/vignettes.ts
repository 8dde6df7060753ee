import { sunWheel } from '@/art/ornament/wheel';
import { recordOf } from '@/core/collections';

export const vignettes = recordOf(
  ['victory', 'defeat', 'empty', 'raid', 'ending', 'voivode'],
  () => sunWheel,
);
