import { minBy } from '@/core/collections';
import { memoiseLatest } from '@/core/memo';
import type { Day } from '@/core/time/calendar';
import { TROOP_IDS } from '@/core/troops';
import type { CardsState } from '@/features/cards/rules/state';
import { pagesReady, questsReady } from '@/features/fishing/rules/queries/rewards';
import type { FishingState } from '@/features/fishing/rules/state';
import { needsAttention } from '@/features/mail/rules/state';
import { endOf } from '@/features/mine/rules/formulas';
import { type BadgeReason, badgeReasons } from '@/features/mine/rules/queries/progress';
import type { MineState } from '@/features/mine/rules/state';
import type { Place } from '@/features/tale/content/errands';
import { unseenReports } from '@/features/world/rules/reports';
import type { WorldState } from '@/features/world/rules/state';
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

const mineStatus = memoiseLatest((state: MineState, today: Day): PlaceStatus => {
  const { jobs = [], drops = [] } = state.season?.arena ?? {};
  return status(
    [drops.length > 0 && 'finds', ...badgeReasons(state, today)],
    jobs.map((job) => ({ what: 'job', at: endOf(job) })),
  );
});

const worldStatus = memoiseLatest((state: WorldState): PlaceStatus => {
  const { marches, counters, raid } = state;
  return status(
    [
      raid && 'raid',
      unseenReports(state).length > 0 && 'reports',
      counters.marchesSent > 0 && marches.length === 0 && 'idleArmy',
    ],
    [
      ...marches.map(({ phase, leg }) => ({ what: phase, at: leg.endsAt })),
      raid && { what: 'raid', at: raid.arrivesAt },
    ],
  );
});

const cardsStatus = memoiseLatest(
  ({ run, daily, replays }: CardsState, today: Day): PlaceStatus => {
    if (run && run.stage.kind !== 'over') return status(['runUnderWay']);
    return status([replays.length > 0 && daily?.day !== today && 'dailyRun']);
  },
);

const fishingStatus = memoiseLatest((state: FishingState, today: Day): PlaceStatus => {
  const isStreakDue = state.streak.length > 0 && !state.streak.paidDays.includes(today);
  return status([(isStreakDue || questsReady(state, today) + pagesReady(state) > 0) && 'reward']);
});

/** Asked at every tick, and only the town's changes with the time alone. */
export function statusOf(game: Game): Record<Place, PlaceStatus> {
  const { today } = game.moment.getState();
  return {
    town: townStatus(game),
    mine: mineStatus(game.mine.store.getState(), today),
    world: worldStatus(game.world.store.getState()),
    cards: cardsStatus(game.cards.store.getState(), today),
    fishing: fishingStatus(game.fishing.read(), today),
  };
}
