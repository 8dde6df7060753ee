import type { Point } from '@/core/geometry';
import { FLAGPOLE_HEIGHT } from '@/art/buildings/flag';
import { smoke } from '../life/smoke';
import { type Actor, offset } from './actor';
import { common } from './common';
import { fluttering, rising } from './motions';

const PUFF_PHASES = [0.15, 0.48, 0.81];

export function flagOn(building: Point, spire: Point, cloth = common.redPennant): Actor[] {
  const foot = offset(building, spire);
  return [
    {
      drawing: cloth,
      at: offset(foot, { x: 0, y: -FLAGPOLE_HEIGHT }),
      depth: building.y,
      motion: fluttering(foot.x / 170),
    },
    { drawing: common.flagpole, at: foot, depth: building.y },
  ];
}

export const smokeFrom = (building: Point, chimney: Point): Actor[] =>
  PUFF_PHASES.map((phase) => ({
    drawing: smoke,
    at: offset(building, chimney),
    depth: building.y,
    motion: rising(phase),
  }));
