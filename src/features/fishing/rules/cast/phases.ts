import { range } from '@/core/collections';
import { lerp } from '@/core/geometry';
import { CASTING, HOOK_WINDOWS, STEP } from '../../content/casting';
import { isBoss, rarityOf } from '../fish';
import { drawFish } from './draw';
import { stepFight } from './fight';
import type { Cast, Loss, Phase, Visitor } from './state';
import type { CastTurn } from './turn';

export function enter(cast: Cast, phase: Phase): void {
  cast.phase = phase;
  cast.age = 0;
}

export function lose(cast: Cast, loss: Loss, { emit }: CastTurn): void {
  enter(cast, 'lost');
  cast.loss = loss;
  emit({ type: 'lost', loss });
}

function powerAfter(seconds: number): number {
  const { charge, fullPowerRest, leastPower } = CASTING;
  const period = 2 * charge + fullPowerRest;
  const within = seconds % period;
  return lerp(leastPower, 1, Math.min(1, within / charge, (period - within) / charge));
}

function beginWait(cast: Cast, { conditions, random }: CastTurn): void {
  const { shortestWait, longestWait } = CASTING;
  enter(cast, 'wait');
  cast.visitor = null;
  cast.wait = conditions.isLesson ? shortestWait : random.between(shortestWait, longestWait);
}

function drawVisitor(power: number, { conditions, random }: CastTurn): Visitor {
  const fish = drawFish(conditions, power, random);
  const isSure = conditions.sureBite || conditions.isLesson || isBoss(fish.species);
  const bites = isSure || !random.chance(CASTING.emptyNibbleChance);
  const pause = (): number => random.between(CASTING.shortestPause, CASTING.longestPause);
  let decidesAt = CASTING.swimIn + pause() / 2;
  const nibbles = range(random.integer(bites ? 0 : 1, CASTING.mostNibbles)).map(() => {
    const at = decidesAt;
    decidesAt += pause();
    return at;
  });
  return { fish, nibbles, decidesAt, bites };
}

const after =
  (seconds: number, then: (cast: Cast, turn: CastTurn) => void) =>
  (cast: Cast, turn: CastTurn): void => {
    if (cast.age >= seconds) then(cast, turn);
  };

export function putAway(cast: Cast): void {
  enter(cast, 'idle');
  cast.visitor = null;
  cast.fight = null;
}

/** What one step of time does in each phase. */
export const PHASE_STEPS: Readonly<Record<Phase, (cast: Cast, turn: CastTurn) => void>> = {
  idle: () => undefined,

  charge: (cast) => void (cast.power = powerAfter(cast.age)),

  cast: after(CASTING.flight, (cast, turn) => {
    beginWait(cast, turn);
    turn.emit({ type: 'splashed' });
  }),

  wait: (cast, turn) => {
    cast.wait -= STEP * turn.conditions.biteRate;
    if (cast.wait > 0 && !turn.conditions.sureBite) return;
    enter(cast, 'approach');
    cast.visitor = drawVisitor(cast.power, turn);
    turn.emit({ type: 'noticed' });
  },

  approach: (cast, { emit }) => {
    const { visitor, age } = cast;
    if (!visitor) return;
    if (visitor.nibbles.some((at) => at <= age && at > age - STEP)) emit({ type: 'nibbled' });
    if (age < visitor.decidesAt) return;
    enter(cast, visitor.bites ? 'bite' : 'leave');
    emit({ type: visitor.bites ? 'bit' : 'left' });
  },

  leave: after(CASTING.leaving, beginWait),

  bite: (cast, turn) => {
    if (!cast.visitor) return;
    const window = HOOK_WINDOWS[rarityOf(cast.visitor.fish.species)] * turn.conditions.hookTime;
    if (cast.age > window) lose(cast, 'late', turn);
  },

  reel: (cast, turn) => {
    const { fight, power } = cast;
    const end = fight && stepFight(fight, cast.holding, turn);
    if (!end) return;
    if (end !== 'caught') return lose(cast, end, turn);
    enter(cast, 'landing');
    turn.emit({ type: 'landed', landing: { fish: fight.fish, power, flawless: fight.flawless } });
  },

  landing: after(CASTING.landing, putAway),

  lost: after(CASTING.lost, putAway),
};
