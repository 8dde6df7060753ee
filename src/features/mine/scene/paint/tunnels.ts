import { isSameCell } from '../../rules/map/layout';
import { furnish, type Hollow } from '../furnish';
import { CELL } from '../layout';
import {
  type CommonPen,
  dawnAt,
  isInView,
  type Lighting,
  lighting,
  type LookPen,
  type Shot,
} from './shot';

const HALF = CELL / 2;

interface LitHollow extends Hollow {
  readonly light: Lighting;
}

function litHollow(shot: Shot, hollow: Hollow): LitHollow {
  const { cell } = hollow;
  const light = shot.grid.isReachable(cell)
    ? dawnAt(shot, cell, (grid) => grid.isReachable(cell))
    : 0;
  const hasDrop = shot.season.arena.drops.some((drop) => isSameCell(drop.cell, cell));
  const furniture = hasDrop && hollow.furniture !== 'ladder' ? undefined : hollow.furniture;
  return { ...hollow, furniture, light: lighting(light) };
}

const hollowsInView = (shot: Shot): LitHollow[] =>
  furnish(shot.grid)
    .hollows.filter(({ centre }) => isInView(shot, centre))
    .map((hollow) => litHollow(shot, hollow));

export function paintTunnels(pen: LookPen, shot: Shot): void {
  const hollows = hollowsInView(shot);
  for (const { centre, tunnel, hasRim, light } of hollows) {
    if (hasRim) pen.sprite(tunnel.rim, { ...centre, ...light });
  }
  for (const { centre, tunnel, light } of hollows) pen.sprite(tunnel.wall, { ...centre, ...light });
  for (const { centre, furniture, light } of hollows) {
    const { x, y } = centre;
    if (furniture === 'dripstones') pen.sprite(furniture, { x, y: y - HALF - 4, ...light });
    if (furniture === 'crystals') pen.sprite(furniture, { x: x + 14, y: y + HALF + 2, ...light });
  }
}

export function paintFurniture(pen: CommonPen, shot: Shot): void {
  for (const { centre, furniture, light } of hollowsInView(shot)) {
    const { x, y } = centre;
    if (furniture === 'ladder' || furniture === 'timbers')
      pen.sprite(furniture, { x, y, ...light });
    if (furniture === 'mushrooms') pen.sprite(furniture, { x: x - 12, y: y + HALF + 2, ...light });
  }
}
