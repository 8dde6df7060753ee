import { sunWheel } from '@/art/ornament/wheel';
import { recordOf } from '@/core/collections';

export const vignettes = recordOf(
  [
    'campfire',
    'chest',
    'merchant',
    'enchanter',
    'event',
    'riskyEvent',
    'victory',
    'defeat',
    'forestEdge',
  ],
  () => sunWheel,
);
