import { clamp01, lerp } from '@/core/geometry';
import { STEP } from '../../content/casting';
import { RALLY, REELING } from '../../content/reeling';
import { MOVES } from '../../content/styles';
import { WATERS } from '../../content/waters';
import { beginRally, hasStagesLeft, isFlight, stepMoves, stepRally } from './moves';
import type { Fight, Loss } from './state';
import type { CastTurn } from './turn';
import { type Sway, swayOf } from './twists';

/** With a fish this many times as strong as the line, the rod is at fault as much as the hand. */
const OUTMATCHED = 1.7;

const forceNow = ({ force, stamina }: Fight): number =>
  force * lerp(REELING.spentForce, 1, stamina);

export const isInRed = ({ tension }: Fight): boolean => tension >= REELING.red;

function wind(fight: Fight, sway: Sway, { conditions: { rod } }: CastTurn): void {
  const { pull, give, flight } = MOVES[fight.move];
  const load = forceNow(fight) / rod.line;
  const rise = (REELING.windingRise + REELING.loadRise * load) * pull * sway.rise;
  const grip = isInRed(fight) ? REELING.slipInRed : 1;
  const resistance = 1 + REELING.burden * load + REELING.heft * fight.force;
  const speed = (REELING.speed * rod.reel * grip) / resistance;
  const escape = isFlight(fight.move) ? (REELING.braked * flight * forceNow(fight)) / rod.drag : 0;
  fight.spin = Math.min(1, fight.spin + STEP / REELING.spinUp);
  fight.tension = Math.min(1, fight.tension + rise * STEP);
  fight.distance += (escape - speed * give * fight.spin ** 2) * STEP;
}

function letRun(fight: Fight, sway: Sway, { conditions: { rod } }: CastTurn): void {
  const { flight, taut } = MOVES[fight.move];
  const change = REELING.fall * STEP;
  fight.spin = 0;
  fight.tension =
    fight.tension > taut
      ? Math.max(taut, fight.tension - change)
      : Math.min(taut, fight.tension + change);
  fight.distance += ((flight * forceNow(fight)) / rod.drag + sway.drift) * STEP;
  fight.stamina += sway.recovery * STEP;
}

/** Strain grows only under the finger and only in the red, so letting go always saves the line. */
function stepStrain(fight: Fight, holding: boolean, { conditions, emit }: CastTurn): void {
  if (!isInRed(fight)) fight.strain = 0;
  else if (holding) {
    if (fight.strain === 0) emit({ type: 'strained' });
    fight.flawless = false;
    fight.strain += STEP / (REELING.snapSeconds * conditions.reactionTime);
  }
}

/** Slack grows only off the finger, so pressing always saves the hook. */
function stepSlack(fight: Fight, holding: boolean, haste: number, turn: CastTurn): void {
  if (fight.tension > REELING.slack) fight.slack = 0;
  else if (!holding) {
    if (fight.slack === 0) turn.emit({ type: 'slackened' });
    const rush = fight.move === 'rush' ? REELING.rushSlack : 1;
    fight.slack += (STEP * haste * rush) / (REELING.slackSeconds * turn.conditions.slackTime);
  }
}

function endOf(fight: Fight, { conditions }: CastTurn): Loss | 'caught' | undefined {
  if (fight.distance <= 0) return 'caught';
  if (fight.strain >= 1) return isFlight(fight.move) ? 'snappedInRun' : 'snapped';
  if (fight.slack >= 1) return 'slack';
  if (fight.distance < 1) return undefined;
  return fight.force / conditions.rod.line >= OUTMATCHED ? 'outmatched' : 'tooFar';
}

/** One fixed step of the fight. It answers with the fight's end, if this is it. */
export function stepFight(
  fight: Fight,
  holding: boolean,
  turn: CastTurn,
): Loss | 'caught' | undefined {
  if (fight.frozen) return undefined;
  fight.seconds += STEP;
  if (fight.rally > 0) {
    stepRally(fight);
    return undefined;
  }

  const sway = swayOf(WATERS[turn.conditions.water].twist, fight);
  stepMoves(fight, turn);
  if (holding) wind(fight, sway, turn);
  else letRun(fight, sway, turn);
  const effort = MOVES[fight.move].effort + REELING.wear * fight.tension;
  fight.stamina = clamp01(fight.stamina - effort * turn.conditions.tiring * STEP);
  stepStrain(fight, holding, turn);
  stepSlack(fight, holding, sway.slack, turn);

  if (fight.distance <= RALLY.at && hasStagesLeft(fight)) beginRally(fight, turn);
  return endOf(fight, turn);
}
