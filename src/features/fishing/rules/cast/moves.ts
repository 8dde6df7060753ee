import { lerp } from '@/core/geometry';
import { STEP } from '../../content/casting';
import { RALLY, REELING } from '../../content/reeling';
import { type Beat, MOVES, type MoveId, STYLES } from '../../content/styles';
import { type Fish, fishForce, stylesOf } from '../fish';
import type { Fight } from './state';
import type { CastTurn } from './turn';

/** A move that a turning reel gains nothing against. */
export const isFlight = (move: MoveId | null): boolean => move !== null && MOVES[move].give === 0;

function beatAt({ fish, stage }: Fight, index: number): Beat {
  const styles = stylesOf(fish.species);
  const beats = STYLES[styles[stage] ?? styles[0]];
  return beats[index % beats.length] ?? beats[0];
}

function beginBeat(fight: Fight, index: number, { random }: CastTurn): void {
  const { move, seconds } = beatAt(fight, index);
  const moveLength = random.between(...(index === 0 ? REELING.opening : seconds));
  Object.assign(fight, { beat: index, move, moveLength, moveLeft: moveLength, tell: null });
}

export function startFight(fish: Fish, power: number, turn: CastTurn): Fight {
  const { shortCast, fullCast } = REELING.startDistance;
  const fight: Fight = {
    fish,
    force: fishForce(fish),
    seconds: 0,
    distance: lerp(shortCast, fullCast, power),
    tension: REELING.startTension,
    stamina: 1,
    spin: 0,
    strain: 0,
    slack: 0,
    stage: 0,
    rally: 0,
    beat: 0,
    move: 'swim',
    moveLength: 0,
    moveLeft: 0,
    tell: null,
    flawless: true,
    frozen: false,
  };
  beginBeat(fight, 0, turn);
  return fight;
}

/** The fish keeps to its style's rhythm, and gives away each move but a swim before it makes it. */
export function stepMoves(fight: Fight, turn: CastTurn): void {
  fight.moveLeft -= STEP;
  if (fight.moveLeft <= 0) {
    const after = fight.move;
    beginBeat(fight, fight.beat + 1, turn);
    turn.emit({ type: 'moved', move: fight.move, after });
  }
  if (fight.tell || fight.moveLeft > REELING.telegraph * turn.conditions.reactionTime) return;
  const { move } = beatAt(fight, fight.beat + 1);
  if (move === 'swim') return;
  fight.tell = move;
  turn.emit({ type: 'told', move });
}

export const hasStagesLeft = ({ fish, stage }: Fight): boolean =>
  stage < stylesOf(fish.species).length - 1;

export function beginRally(fight: Fight, turn: CastTurn): void {
  fight.stage++;
  Object.assign(fight, {
    rally: RALLY.seconds,
    tension: REELING.startTension,
    strain: 0,
    slack: 0,
    spin: 0,
  });
  beginBeat(fight, 0, turn);
  turn.emit({ type: 'rallied', stage: fight.stage });
}

export function stepRally(fight: Fight): void {
  const share = Math.min(1, STEP / fight.rally);
  fight.distance = lerp(fight.distance, RALLY.to, share);
  fight.stamina = lerp(fight.stamina, 1, share);
  fight.rally = Math.max(0, fight.rally - STEP);
}
