import type { Turn } from '@/core/reducer';
import type { Day } from '@/core/time/calendar';
import { withPaidDay } from '@/core/time/calendar';
import { CHARMS_A_DAY } from '../content/daily';
import { WATERS } from '../content/waters';
import type { Landing } from './actions';
import { bonusPercent } from './bonuses';
import { conditionsOf } from './cast/conditions';
import { isLessonFishDue } from './cast/draw';
import { addDeed, awardAchievements, GRAMS_IN_KG } from './deeds';
import type { FishingEvent } from './events';
import { isBoss, priceOf } from './fish';
import { advanceQuests, countEarnings } from './quests';
import type { Rules } from './rule';
import { activeWeather, timeOfDay } from './sky';
import type { FishingState } from './state';
import { isPageFull, waterOf } from './waters';

export const charmsLeft = ({ charmDays }: FishingState, today: Day): number =>
  Math.max(0, CHARMS_A_DAY - charmDays.filter((day) => day === today).length);

function endCast(state: FishingState, hadFish: boolean): void {
  state.casts++;
  const mightBeBoss = hadFish && !isLessonFishDue(conditionsOf(state));
  if (mightBeBoss && state.baitBites > 0) state.baitBites--;
}

function writeDown(state: FishingState, { fish, flawless }: Landing): void {
  const entry = (state.diary[fish.species] ??= { bestKg: 0, variants: {} });
  entry.bestKg = Math.max(entry.bestKg, fish.kg);
  entry.variants[fish.variant] = (entry.variants[fish.variant] ?? 0) + 1;
  const weather = activeWeather(state);
  addDeed(state, 'grams', Math.round(fish.kg * GRAMS_IN_KG));
  if (flawless) addDeed(state, 'flawless');
  if (timeOfDay(state) === 'night') addDeed(state, 'nightCatches');
  if (weather !== 'clear') addDeed(state, `${weather}Catches`);
}

function earn(state: FishingState, coins: number, today: Day, turn: Turn<FishingEvent>): void {
  state.coins += coins;
  addDeed(state, 'earned', coins);
  countEarnings(state, { coins, today }, turn);
}

export const catchRules: Rules<
  'land' | 'endEmptyCast' | 'doubleCatch' | 'closeCard' | 'claimPage'
> = {
  land: (state, action, turn) => {
    const { fish } = action.landing;
    const water = waterOf(state);
    const wasFull = isPageFull(state, water);
    const price = priceOf(fish);
    const bonus = Math.round((price * bonusPercent(state, 'price')) / 100);
    const formerBestKg = state.diary[fish.species]?.bestKg ?? 0;
    state.card = { ...fish, price, bonus, formerBestKg, doubled: false, kept: false };
    endCast(state, true);
    earn(state, price + bonus, action.today, turn);
    writeDown(state, action.landing);
    turn.emit({ type: 'caught', ...fish, price: price + bonus, isBoss: isBoss(fish.species) });
    if (!wasFull && isPageFull(state, water)) turn.emit({ type: 'pageFilled', water });
    advanceQuests(state, action, turn);
    awardAchievements(state, turn);
  },

  endEmptyCast: (state, { hadFish }) => endCast(state, hadFish),

  doubleCatch: (state, { by, today }, turn) => {
    const { card } = state;
    if (!card) return { code: 'noCatch' };
    if (card.doubled) return { code: 'alreadyDoubled' };
    if (by === 'charm') {
      if (charmsLeft(state, today) === 0) return { code: 'noCharms' };
      state.charmDays = withPaidDay(state.charmDays, today);
    }
    card.doubled = true;
    earn(state, card.price + card.bonus, today, turn);
    turn.emit({ type: 'doubled', coins: card.price + card.bonus });
    return awardAchievements(state, turn);
  },

  closeCard: (state) => {
    if (!state.card) return { code: 'noCatch' };
    state.card = null;
    return undefined;
  },

  claimPage: (state, { water }, { emit }) => {
    if (!isPageFull(state, water)) return { code: 'notFinished' };
    if (state.claimedPages.includes(water)) return { code: 'alreadyClaimed' };
    state.claimedPages.push(water);
    state.coins += WATERS[water].pageReward;
    return emit({ type: 'pageClaimed', coins: WATERS[water].pageReward });
  },
};
