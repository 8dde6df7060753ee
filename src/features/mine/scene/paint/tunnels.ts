import type { Placement } from '@/stage/scene';
import { isSameCell } from '../../rules/map/layout';
import { furnish, type Hollow } from '../furnish';
import { CELL } from '../layout';
import { type CommonPen, dawnAt, isInView, lit, type LookPen, type Shot } from './shot';

/** Where each piece stands, from the middle of its cell. */
const SPOTS = {
  ladder: { x: 0, y: 0 },
  timbers: { x: 0, y: 0 },
  dripstones: { x: 0, y: -CELL / 2 - 4 },
  crystals: { x: 14, y: CELL / 2 + 2 },
  mushrooms: { x: -12, y: CELL / 2 + 2 },
} as const;

function placementOf(shot: Shot, { cell, centre }: Hollow): Placement {
  const isReachable = shot.grid.isReachable(cell);
  return lit(centre, isReachable ? dawnAt(shot, cell, (grid) => grid.isReachable(cell)) : 0);
}

/** A drop has its cell to itself, but for a ladder passing through. */
function furnitureIn({ season }: Shot, { cell, furniture }: Hollow): Hollow['furniture'] {
  const hasDrop = season.arena.drops.some((drop) => isSameCell(drop.cell, cell));
  return hasDrop && furniture !== 'ladder' ? undefined : furniture;
}

const hollowsInView = (shot: Shot): Hollow[] =>
  furnish(shot.grid).hollows.filter(({ centre }) => isInView(shot, centre));

export function paintTunnels(pen: LookPen, shot: Shot): void {
  const hollows = hollowsInView(shot);
  for (const hollow of hollows) {
    if (hollow.hasRim) pen.sprite(hollow.tunnel.rim, placementOf(shot, hollow));
  }
  for (const hollow of hollows) pen.sprite(hollow.tunnel.wall, placementOf(shot, hollow));
  for (const hollow of hollows) {
    const piece = furnitureIn(shot, hollow);
    if (piece !== 'dripstones' && piece !== 'crystals') continue;
    pen.group(placementOf(shot, hollow), () => pen.sprite(piece, SPOTS[piece]));
  }
}

export function paintFurniture(pen: CommonPen, shot: Shot): void {
  for (const hollow of hollowsInView(shot)) {
    const piece = furnitureIn(shot, hollow);
    if (piece !== 'ladder' && piece !== 'timbers' && piece !== 'mushrooms') continue;
    pen.group(placementOf(shot, hollow), () => pen.sprite(piece, SPOTS[piece]));
  }
}
