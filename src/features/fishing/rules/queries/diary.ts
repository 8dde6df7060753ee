import { recordOf } from '@/core/collections';
import { BOSS_OF } from '../../content/bosses';
import { type Shift, SPECIES, SPECIES_IN } from '../../content/species';
import { VARIANT_IDS, type VariantId } from '../../content/variants';
import { type WaterId, WATERS } from '../../content/waters';
import { timesCaught } from '../deeds';
import { type FishId, isBoss } from '../fish';
import type { FishingState } from '../state';
import { isPageFull } from '../waters';

const MIDDLE_REACH = 0.3;
const FAR_REACH = 0.6;

export interface DiaryEntry {
  readonly id: FishId;
  readonly count: number;
  readonly bestKg: number;
  readonly variants: Readonly<Record<VariantId, number>>;
  /** Where and when to look for it. A boss may come anywhere, at any time. */
  readonly hint: { readonly where: 'near' | 'middle' | 'far'; readonly when: Shift } | undefined;
}

export interface DiaryPage {
  readonly species: readonly DiaryEntry[];
  readonly boss: DiaryEntry;
  readonly found: number;
  readonly reward: number;
  readonly status: 'open' | 'ready' | 'claimed';
}

function hintFor(id: FishId): DiaryEntry['hint'] {
  if (isBoss(id)) return undefined;
  const { reach, spawn } = SPECIES[id];
  const beyondNear = reach < FAR_REACH ? 'middle' : 'far';
  return {
    where: reach < MIDDLE_REACH ? 'near' : beyondNear,
    when: spawn.night > spawn.day ? 'night' : 'day',
  };
}

const entryFor = (state: FishingState, id: FishId): DiaryEntry => ({
  id,
  count: timesCaught(state, id),
  bestKg: state.diary[id]?.bestKg ?? 0,
  variants: recordOf(VARIANT_IDS, (variant) => state.diary[id]?.variants[variant] ?? 0),
  hint: hintFor(id),
});

export function diaryPage(state: FishingState, water: WaterId): DiaryPage {
  const species = SPECIES_IN[water].map((id) => entryFor(state, id));
  const unclaimed = isPageFull(state, water) ? 'ready' : 'open';
  return {
    species,
    boss: entryFor(state, BOSS_OF[water]),
    found: species.filter(({ count }) => count > 0).length,
    reward: WATERS[water].pageReward,
    status: state.claimedPages.includes(water) ? 'claimed' : unclaimed,
  };
}
