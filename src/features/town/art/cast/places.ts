import type { Composition } from '../layout/composition';
import { boat, boatWake } from '../places/boat';
import { gate, GATE_SPIRES } from '../places/gate';
import { hut, HUT_HIPS, hutLeg } from '../places/hut';
import { mineEntrance } from '../places/mineEntrance';
import { type Actor, offset } from './actor';
import { common } from './common';
import { bobbing, swaying, treading } from './motions';
import { flagOn } from './trimmings';

const HIP_SPREAD = 15;

export function places({ places: { mine, world, cards, fishing } }: Composition): Actor[] {
  const hips = offset(cards.at, HUT_HIPS);
  const leg = (side: 1 | -1): Actor => ({
    drawing: hutLeg,
    at: offset(hips, { x: side * HIP_SPREAD, y: 0 }),
    depth: cards.at.y,
    motion: treading(side),
    partOf: 'cards',
  });
  return [
    { drawing: mineEntrance, at: mine.at, partOf: 'mine' },
    ...GATE_SPIRES.flatMap((spire) => flagOn(world.at, spire, common.goldPennant)),
    { drawing: gate, at: world.at, partOf: 'world' },
    leg(-1),
    leg(1),
    { drawing: hut, at: hips, depth: cards.at.y, motion: swaying, partOf: 'cards' },
    { drawing: boatWake, at: fishing.at, depth: fishing.at.y - 1 },
    { drawing: boat, at: fishing.at, motion: bobbing, partOf: 'fishing' },
  ];
}
