import { createReducer, type Turn } from '@/core/reducer';
import { BAIT } from '../content/bosses';
import type { TimeOfDay } from '../content/sky';
import type { DatedAction } from './actions';
import { aquariumRules } from './aquarium';
import { catchRules } from './catches';
import type { FishingEvent } from './events';
import { claimOverdueQuests, claimQuest } from './quests';
import type { FishingRefusal } from './refusals';
import { shopRules } from './shop';
import { nextStartOf, timeOfDay } from './sky';
import { type FishingState, freshFishing } from './state';
import { checkIn } from './streak';

function skipTo(state: FishingState, time: TimeOfDay, { emit }: Turn<FishingEvent>): void {
  state.playTime = nextStartOf(time, state.playTime);
  emit({ type: 'timeSkipped' });
}

export const reduceFishing = createReducer<FishingState, DatedAction, FishingEvent, FishingRefusal>(
  {
    ...catchRules,
    ...shopRules,
    ...aquariumRules,
    checkIn,
    claimQuest,
    claimOverdueQuests,

    passTime: (state, { duration }) => void (state.playTime += duration),

    restUntilDawn: (state, _, turn) =>
      timeOfDay(state) === 'night' ? skipTo(state, 'dawn', turn) : { code: 'notNight' },

    addBait: (state) =>
      void (state.baitBites = Math.min(BAIT.mostBites, state.baitBites + BAIT.bites)),

    setAssist: (state, { on }) => void (state.assist = on),

    // Charms already spent stay spent, and what the player needs in order to play stays on.
    reset: (state, _, { emit }) => {
      const { seed, assist, charmDays } = state;
      Object.assign(state, freshFishing(seed + 1), { assist, charmDays });
      emit({ type: 'wasReset' });
    },

    grantCoins: (state, { coins }) => void (state.coins += coins),

    skipTo: (state, { time }, turn) => skipTo(state, time, turn),

    force: (state, { forced }) => void Object.assign(state.forced, forced),
  },
);
