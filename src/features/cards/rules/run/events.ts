import type { Boon, CardWork } from '../../content/boons';
import { ENCOUNTERS } from '../../content/encounters';
import { type ChoiceId, EVENTS, isEventId, isRisky } from '../../content/events';
import { NOT_NOW, type RoadRefusal } from './actions';
import { cardsFitFor } from './cardWork';
import { openFight, openReward } from './fights';
import { type Emit, grant, tellGains } from './gains';
import { roomRandom } from './offers';
import { landOf, type Run, type StageOf } from './state';

function whyUnaffordable(run: Run, boon: Boon): RoadRefusal | undefined {
  if (boon.kind === 'money' && run.money + boon.amount < 0) {
    return { code: 'notEnoughMoney', missing: -boon.amount - run.money };
  }
  return boon.kind === 'hp' && run.hp + boon.amount < 1 ? { code: 'notEnoughHp' } : undefined;
}

/** Nobody is charged for work on a card when the deck has none to work on. */
function isPaidForNothing(run: Run, boons: readonly Boon[]): boolean {
  const works = boons.flatMap((boon): CardWork[] => {
    if (boon.kind === 'pick') return [boon.work];
    return boon.kind === 'upgradeRandom' ? ['upgrade'] : [];
  });
  const hasPrice = boons.some((boon) => 'amount' in boon && boon.amount < 0);
  return hasPrice && works.some((work) => cardsFitFor(run, work).length === 0);
}

function boonsOf({ event, outcome }: StageOf<'event'>): readonly Boon[] {
  if (!outcome || !isEventId(event)) return [];
  const { boons, gamble } = EVENTS[event][outcome.choice];
  return outcome.failed && gamble ? gamble.failure : boons;
}

export function choose(run: Run, choice: ChoiceId, emit: Emit): RoadRefusal | void {
  const { stage } = run;
  if (stage.kind !== 'event' || stage.outcome || !isEventId(stage.event)) return NOT_NOW;
  const { boons, gamble } = EVENTS[stage.event][choice];
  const refusal = boons.map((boon) => whyUnaffordable(run, boon)).find(Boolean);
  if (refusal) return refusal;
  if (isPaidForNothing(run, boons)) return { code: 'unfitCard' };
  const random = roomRandom(run, choice);
  const failed = gamble !== undefined && !random.chance(gamble.percent / 100);
  const gains = tellGains(emit, grant(run, failed ? gamble.failure : boons, random));
  stage.outcome = { choice, failed, gains };
}

/** Goes on to whatever the choice led to, or back to the map. */
export function leaveEvent(run: Run, stage: StageOf<'event'>): RoadRefusal | void {
  if (!stage.outcome && isRisky(stage.event)) return { code: 'mustChoose' };
  const boons = boonsOf(stage);
  run.stage = { kind: 'map' };
  for (const boon of boons) {
    if (boon.kind === 'pick') run.stage = { kind: 'pick', work: boon.work };
    if (boon.kind === 'offer') openReward(run, { [boon.rarity]: 1 }, []);
    if (boon.kind === 'elite')
      openFight(run, 'elite', roomRandom(run, 'elite').pick(ENCOUNTERS[landOf(run)].elite));
  }
}
