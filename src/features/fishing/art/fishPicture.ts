import type { Drawing } from '@/art/kit';
import { keysOf, recordOf } from '@/core/collections';
import type { BossId } from '../content/bosses';
import type { SpeciesId } from '../content/species';
import { VARIANT_IDS, type VariantId } from '../content/variants';
import { allFish } from './fishSheets';
import { inSilhouette, inVariant } from './recolour';

// Listed once, because a picture is cached by the identity of its drawing.
const PICTURES = recordOf(keysOf(allFish), (id) => {
  const { bounds, draw } = allFish[id];
  return {
    ...recordOf(VARIANT_IDS, (variant) => ({ bounds, draw: () => inVariant(draw(), variant) })),
    silhouette: { bounds, draw: () => inSilhouette(draw()) },
  };
});

export const fishPicture = (id: SpeciesId | BossId, look: VariantId | 'silhouette'): Drawing =>
  PICTURES[id][look];
