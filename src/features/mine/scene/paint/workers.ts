import { centreOf, lerp, type Point } from '@/core/geometry';
import { arc, easeInOut, paintBurst } from '@/stage/scene';
import { MINERS } from '../../art/commonSheet';
import { JOINTS } from '../../art/miners/parts';
import type { Cell } from '../../rules/map/layout';
import { type CrewMember, crewOf, type Facing, facing } from '../../rules/queries/crew';
import { oreById } from '../../rules/queries/ground';
import { areaOf, CELL } from '../layout';
import { diggingPose, idlePose, LEAPING, type Pose, secondsSinceBlow } from '../poses';
import { chipsOfBlow } from './bursts';
import { paintNumber } from './numbers';
import { type CommonPen, isInView, type Shot } from './shot';

const JUMP_HEIGHT = 44;
const CHEER_HEIGHT = 22;

/** Where the pick lands, from the middle of the worker's cell. */
const BLOWS: Readonly<Record<Facing, Point>> = {
  left: { x: -34, y: 4 },
  right: { x: 34, y: 4 },
  up: { x: 14, y: -32 },
  down: { x: 16, y: 32 },
};

interface Stance extends Point {
  readonly pose: Pose;
  readonly flip: boolean;
}

const feetOn = ({ x, y }: Cell): Point => ({ x: (x + 0.5) * CELL, y: (y + 1) * CELL - 1 });

function facingOf({ season }: Shot, { job, cell }: CrewMember): Facing | undefined {
  const ore = job && oreById(season.arena, job.object);
  return ore && facing(cell, ore);
}

function stanceOf(shot: Shot, worker: CrewMember): Stance {
  const { index, cell } = worker;
  const feet = feetOn(cell);
  const side = facingOf(shot, worker);
  const flip = side ? side === 'left' : cell.x >= shot.grid.layout.width / 2;
  for (const { effect, share } of shot.playing.toReversed()) {
    if (effect.type === 'jump' && effect.worker === index) {
      const [from, along] = [feetOn(effect.from), easeInOut(share)];
      const y = lerp(from.y, feet.y, along) - arc(share) * JUMP_HEIGHT;
      return { x: lerp(from.x, feet.x, along), y, pose: LEAPING, flip: feet.x < from.x };
    }
    if (effect.type === 'cheer' && effect.worker === index) {
      return { x: feet.x, y: feet.y - arc((share * 2) % 1) * CHEER_HEIGHT, pose: LEAPING, flip };
    }
  }
  const pose = side
    ? diggingPose(side, secondsSinceBlow(shot.ambient, index))
    : idlePose(shot.ambient, index);
  return { ...feet, pose, flip };
}

function paintMiner(pen: CommonPen, index: number, { x, y, pose, flip }: Stance): void {
  const miner = MINERS[index] ?? 0;
  pen.group({ x: x + (flip ? -pose.step : pose.step), y, flip, stretch: pose.stretch }, () => {
    pen.sprite(`legs:${miner}`);
    pen.group({ ...JOINTS.hips, turn: pose.lean }, () => {
      pen.sprite(`torso:${miner}`);
      pen.sprite(`arm:${miner}`, { ...JOINTS.shoulder, turn: pose.arm });
      pen.sprite(`head:${miner}`, { ...JOINTS.neck, turn: pose.nod });
    });
  });
}

function paintChips(pen: CommonPen, shot: Shot, { job, cell, index }: CrewMember): void {
  const ore = job && oreById(shot.season.arena, job.object);
  if (!ore || shot.reducedMotion) return;
  const [centre, blow] = [centreOf(areaOf(cell)), BLOWS[facing(cell, ore)]];
  paintBurst(
    pen,
    chipsOfBlow(ore.kind),
    { x: centre.x + blow.x, y: centre.y + blow.y },
    secondsSinceBlow(shot.ambient, index),
  );
}

export function paintWorkers(pen: CommonPen, shot: Shot): void {
  for (const { cell } of shot.season.workers) {
    if (shot.grid.isReachable({ x: cell.x, y: cell.y + 1 })) pen.sprite('staging', feetOn(cell));
  }
  for (const worker of crewOf(shot.season)) {
    const stance = stanceOf(shot, worker);
    if (!isInView(shot, stance, 2)) continue;
    paintMiner(pen, worker.index, stance);
    pen.group({ x: stance.x + (stance.flip ? 22 : -22), y: stance.y - 9, scale: 0.9 }, () => {
      pen.sprite('workerRoundel');
      paintNumber(pen, worker.level);
    });
    if (stance.pose !== LEAPING) paintChips(pen, shot, worker);
  }
}
