import { isOneOf } from '@/core/collections';
import { BOAT_IDS, type BoatId, BOBBER_IDS, type BobberId } from '../../content/skins';
import type { FishingState } from '../state';

export const boatOf = ({ boat }: FishingState): BoatId => (isOneOf(BOAT_IDS, boat) ? boat : 'duck');

export const bobberOf = ({ bobber }: FishingState): BobberId =>
  isOneOf(BOBBER_IDS, bobber) ? bobber : 'classic';
