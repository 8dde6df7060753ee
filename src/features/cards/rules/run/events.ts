import { LARGEST_DECK } from '../../content/balance';
import type { Boon } from '../../content/boons';
import { ENCOUNTERS } from '../../content/encounters';
import { type ChoiceId, EVENTS, isEventId, isRisky } from '../../content/events';
import { NOT_NOW, type RoadRefusal } from './actions';
import { whyNoCardFits } from './cardWork';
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

function whyOfNoUse(run: Run, boon: Boon): RoadRefusal | undefined {
  switch (boon.kind) {
    case 'hp':
      return run.hp < run.maxHp ? undefined : { code: 'fullHp' };
    case 'card':
    case 'offer':
      return run.deck.length < LARGEST_DECK ? undefined : { code: 'deckFull' };
    case 'pick':
      return whyNoCardFits(run, boon.work);
    case 'upgradeRandom':
      return whyNoCardFits(run, 'upgrade');
    default:
      return undefined;
  }
}

const isPrice = (boon: Boon): boolean => 'amount' in boon && boon.amount < 0;

/** Nobody is charged for a choice that can give them nothing. */
function whyPaidForNothing(run: Run, boons: readonly Boon[]): RoadRefusal | undefined {
  const reasons = boons.filter((boon) => !isPrice(boon)).map((boon) => whyOfNoUse(run, boon));
  return boons.some(isPrice) && reasons.every(Boolean) ? reasons[0] : undefined;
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
  const refusal =
    boons.map((boon) => whyUnaffordable(run, boon)).find(Boolean) ?? whyPaidForNothing(run, boons);
  if (refusal) return refusal;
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
