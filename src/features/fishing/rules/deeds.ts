import { sum } from '@/core/collections';
import type { Turn } from '@/core/reducer';
import { ACHIEVEMENT_IDS, ACHIEVEMENTS, type Measure } from '../content/achievements';
import { BOSS_IDS } from '../content/bosses';
import { SPECIES, SPECIES_IDS } from '../content/species';
import type { FishingEvent } from './events';
import type { FishingState } from './state';
import { openWaters } from './waters';

type Deed =
  | 'grams'
  | 'earned'
  | 'nightCatches'
  | 'rainCatches'
  | 'fogCatches'
  | 'flawless'
  | 'quests'
  | 'longestStreak'
  | 'upgrades'
  | 'kept';

export const GRAMS_IN_KG = 1000;

export const deedCount = ({ deeds }: FishingState, deed: Deed): number => deeds[deed] ?? 0;

export function addDeed(state: FishingState, deed: Deed, amount = 1): void {
  state.deeds[deed] = deedCount(state, deed) + amount;
}

export const timesCaught = ({ diary }: FishingState, id: string): number =>
  sum(Object.values(diary[id]?.variants ?? {}));

const caughtAmong = (state: FishingState, ids: readonly string[]): number =>
  sum(ids.map((id) => timesCaught(state, id)));

const caughtAs = ({ diary }: FishingState, variant: string): number =>
  sum(Object.values(diary).map(({ variants }) => variants[variant] ?? 0));

const LEGENDARY = SPECIES_IDS.filter((id) => SPECIES[id].rarity === 'legendary');

export function measure(state: FishingState, what: Measure): number {
  switch (what) {
    case 'catches':
      return caughtAmong(state, Object.keys(state.diary));
    case 'species':
      return SPECIES_IDS.filter((id) => id in state.diary).length;
    case 'specials':
      return measure(state, 'catches') - caughtAs(state, 'plain');
    case 'rainbows':
      return caughtAs(state, 'rainbow');
    case 'bosses':
      return caughtAmong(state, BOSS_IDS);
    case 'legendaries':
      return caughtAmong(state, LEGENDARY);
    case 'totalKg':
      return Math.floor(deedCount(state, 'grams') / GRAMS_IN_KG);
    case 'heaviestKg':
      return Math.floor(Math.max(0, ...Object.values(state.diary).map(({ bestKg }) => bestKg)));
    case 'streak':
      return deedCount(state, 'longestStreak');
    case 'waters':
      return openWaters(state).length;
    default:
      return deedCount(state, what);
  }
}

export function awardAchievements(state: FishingState, { emit }: Turn<FishingEvent>): void {
  for (const achievement of ACHIEVEMENT_IDS) {
    if (state.achievements.includes(achievement)) continue;
    const { measure: what, goal } = ACHIEVEMENTS[achievement];
    if (measure(state, what) < goal) continue;
    state.achievements.push(achievement);
    emit({ type: 'achieved', achievement });
  }
}
