import { minBy } from '@/core/collections';
import { TROOP_IDS } from '@/core/troops';
import { pagesReady, questsReady } from '@/features/fishing/rules/queries/rewards';
import { needsAttention } from '@/features/mail/rules/state';
import { endOf } from '@/features/mine/rules/formulas';
import { type BadgeReason, badgeReasons } from '@/features/mine/rules/queries/progress';
import type { Place } from '@/features/tale/content/errands';
import type { Game } from './createGame';

type Ready =
  | BadgeReason
  | 'finds'
  | 'hunger'
  | 'mail'
  | 'raid'
  | 'idleArmy'
  | 'reports'
  | 'runUnderWay'
  | 'dailyRun'
  | 'reward';

export interface Coming {
  readonly what: 'building' | 'training' | 'job' | 'out' | 'gathering' | 'back' | 'raid';
  readonly at: number;
}

/** What waits for the player in a place, and the next thing that will happen there by itself. */
export interface PlaceStatus {
  readonly ready: readonly Ready[];
  readonly next?: Coming;
}

type Maybe<Value> = Value | false | null | undefined;

const status = (
  ready: readonly Maybe<Ready>[],
  coming: readonly Maybe<Coming>[] = [],
): PlaceStatus => ({
  ready: ready.flatMap((reason) => reason || []),
  next: minBy(
    coming.flatMap((event) => event || []),
    ({ at }) => at,
  ),
});

function townStatus({ town, army, mail }: Game): PlaceStatus {
  const { training } = army.store.getState();
  return status(
    [town.isHungry() && 'hunger', mail.read().letters.some(needsAttention) && 'mail'],
    [
      ...town.queue().map(({ endsAt }): Coming => ({ what: 'building', at: endsAt })),
      ...TROOP_IDS.map(
        (troop): Maybe<Coming> =>
          training[troop] && { what: 'training', at: training[troop].readyAt },
      ),
    ],
  );
}

function mineStatus({ mine, moment }: Game): PlaceStatus {
  const state = mine.store.getState();
  const { jobs = [], drops = [] } = state.season?.arena ?? {};
  return status(
    [drops.length > 0 && 'finds', ...badgeReasons(state, moment.getState().today)],
    jobs.map((job) => ({ what: 'job', at: endOf(job) })),
  );
}

function worldStatus({ world }: Game): PlaceStatus {
  const { marches, counters, raid } = world.store.getState();
  return status(
    [
      raid && 'raid',
      world.unseen().length > 0 && 'reports',
      counters.marchesSent > 0 && marches.length === 0 && 'idleArmy',
    ],
    [
      ...marches.map(({ phase, leg }) => ({ what: phase, at: leg.endsAt })),
      raid && { what: 'raid', at: raid.arrivesAt },
    ],
  );
}

function cardsStatus({ cards, moment }: Game): PlaceStatus {
  const { run, daily, replays } = cards.store.getState();
  if (run && run.stage.kind !== 'over') return status(['runUnderWay']);
  return status([replays.length > 0 && daily?.day !== moment.getState().today && 'dailyRun']);
}

function fishingStatus({ fishing, moment }: Game): PlaceStatus {
  const state = fishing.read();
  const { today } = moment.getState();
  const isStreakDue = state.streak.length > 0 && !state.streak.paidDays.includes(today);
  return status([(isStreakDue || questsReady(state, today) + pagesReady(state) > 0) && 'reward']);
}

export const statusOf = (game: Game): Record<Place, PlaceStatus> => ({
  town: townStatus(game),
  mine: mineStatus(game),
  world: worldStatus(game),
  cards: cardsStatus(game),
  fishing: fishingStatus(game),
});
