import { isOneOf, sum } from '@/core/collections';
import { seededRandom } from '@/core/random';
import type { Turn } from '@/core/reducer';
import type { Day } from '@/core/time/calendar';
import { LONG_CAST, QUEST_IDS, type QuestId, QUESTS, QUESTS_A_DAY } from '../content/daily';
import { RARITIES, SPECIES, SPECIES_IN } from '../content/species';
import type { Landing } from './actions';
import { bonusFactor } from './bonuses';
import { addDeed, awardAchievements } from './deeds';
import type { FishingEvent } from './events';
import { rankOf } from './fish';
import type { FishingRefusal } from './refusals';
import { activeWeather, timeOfDay } from './sky';
import { type FishingState, REMEMBERED_BOARDS, type SavedQuest } from './state';
import { bestWater, inCatches, meanKg, openWaters, waterOf } from './waters';

function goalFor(state: FishingState, id: QuestId, size: number): number {
  if (id === 'coins') return inCatches(state, size);
  return id === 'weight' ? Math.round(meanKg(bestWater(state)) * size) : size;
}

function draftQuest(state: FishingState, id: QuestId, day: Day): SavedQuest {
  const random = seededRandom('fishing quest', day, id);
  const size = random.integer(...QUESTS[id].goal);
  const water = random.pick(openWaters(state));
  const species = random.pick(SPECIES_IN[water].filter((one) => SPECIES[one].rarity === 'common'));
  const subjects: Partial<Record<QuestId, string>> = { species, inWater: water };
  return {
    id,
    subject: subjects[id] ?? null,
    goal: goalFor(state, id, size),
    progress: 0,
    pay: inCatches(state, size * QUESTS[id].pay),
    claimed: false,
  };
}

/** The date picks the quests, from those that the player is able to do. */
export const questsOn = (state: FishingState, day: Day): SavedQuest[] =>
  state.boards.find((board) => board.day === day)?.quests ??
  seededRandom('fishing quests', day)
    .shuffled(QUEST_IDS)
    .filter((id) => id !== 'night' || state.lantern)
    .slice(0, QUESTS_A_DAY)
    .map((id) => draftQuest(state, id, day));

/** Writes the day's quests down, so that opening a water later in the day doesn't change them. */
export function pinQuests(state: FishingState, day: Day): SavedQuest[] {
  if (!state.boards.some((board) => board.day === day)) {
    state.boards.push({ day, quests: questsOn(state, day) });
    if (state.boards.length > REMEMBERED_BOARDS) state.boards.shift();
  }
  return questsOn(state, day);
}

function progressFrom(state: FishingState, quest: SavedQuest, landing: Landing): number {
  const { fish, flawless, power } = landing;
  const time = timeOfDay(state);
  const gains: Record<Exclude<QuestId, 'coins'>, number | boolean> = {
    anyFish: true,
    species: fish.species === quest.subject,
    inWater: waterOf(state) === quest.subject,
    uncommon: rankOf(fish.species) >= RARITIES.indexOf('uncommon'),
    rare: rankOf(fish.species) >= RARITIES.indexOf('rare'),
    special: fish.variant !== 'plain',
    weight: fish.kg,
    flawless,
    longCast: power >= LONG_CAST,
    twilight: time === 'dawn' || time === 'dusk',
    night: time === 'night',
    foulWeather: quest.id === 'foulWeather' && activeWeather(state) !== 'clear',
  };
  return isOneOf(QUEST_IDS, quest.id) && quest.id !== 'coins' ? Number(gains[quest.id]) : 0;
}

function advance(quest: SavedQuest, gain: number, { emit }: Turn<FishingEvent>): void {
  if (quest.progress >= quest.goal) return;
  quest.progress = Math.min(quest.goal, quest.progress + gain);
  if (quest.progress >= quest.goal) emit({ type: 'questDone' });
}

export function advanceQuests(
  state: FishingState,
  { landing, today }: { readonly landing: Landing; readonly today: Day },
  turn: Turn<FishingEvent>,
): void {
  for (const quest of pinQuests(state, today))
    advance(quest, progressFrom(state, quest, landing), turn);
}

/** Counts whatever a catch pays: its price with the bonus, and as much again if it is doubled. */
export function countEarnings(
  state: FishingState,
  { coins, today }: { readonly coins: number; readonly today: Day },
  turn: Turn<FishingEvent>,
): void {
  const quest = pinQuests(state, today).find(({ id }) => id === 'coins');
  if (quest) advance(quest, coins, turn);
}

export const questPay = (state: FishingState, { pay }: SavedQuest): number =>
  Math.round(pay * bonusFactor(state, 'questPay'));

export const awaitsClaim = ({ progress, goal, claimed }: SavedQuest): boolean =>
  progress >= goal && !claimed;

function payFor(state: FishingState, quest: SavedQuest): number {
  const coins = questPay(state, quest);
  quest.claimed = true;
  state.coins += coins;
  addDeed(state, 'quests');
  return coins;
}

export function claimQuest(
  state: FishingState,
  { index, today }: { readonly index: number; readonly today: Day },
  turn: Turn<FishingEvent>,
): FishingRefusal | void {
  const quest = pinQuests(state, today)[index];
  if (!quest || quest.progress < quest.goal) return { code: 'notFinished' };
  if (quest.claimed) return { code: 'alreadyClaimed' };
  turn.emit({ type: 'questClaimed', coins: payFor(state, quest) });
  awardAchievements(state, turn);
}

/** Pays for the quests that were finished on another date, and left unclaimed. */
export function claimOverdueQuests(
  state: FishingState,
  { today }: { readonly today: Day },
  turn: Turn<FishingEvent>,
): FishingRefusal | void {
  const overdue = state.boards
    .filter(({ day }) => day !== today)
    .flatMap(({ quests }) => quests.filter(awaitsClaim));
  if (overdue.length === 0) return { code: 'alreadyClaimed' };
  turn.emit({ type: 'overduePaid', coins: sum(overdue.map((quest) => payFor(state, quest))) });
  awardAchievements(state, turn);
}
