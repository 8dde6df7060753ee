import type { Colour } from '@/art/palette';
import { furnish, type Hollow } from '../furnish';
import { CELL } from '../layout';
import { type CommonPen, dawnAt, isInView, type LookPen, shading, type Shot } from './shot';

const shade = shading('#9A8C88');
const HALF = CELL / 2;

function tintOf(shot: Shot, { cell }: Hollow): Colour {
  return shade(
    shot.grid.isReachable(cell) ? dawnAt(shot, cell, (grid) => grid.isReachable(cell)) : 0,
  );
}

const hollowsInView = (shot: Shot): (Hollow & { readonly tint: Colour })[] =>
  furnish(shot.grid)
    .hollows.filter(({ centre }) => isInView(shot, centre))
    .map((hollow) => ({ ...hollow, tint: tintOf(shot, hollow) }));

export function paintTunnels(pen: LookPen, shot: Shot): void {
  const hollows = hollowsInView(shot);
  for (const { centre, tunnel, hasRim, tint } of hollows) {
    if (hasRim) pen.sprite(tunnel.rim, { ...centre, tint });
  }
  for (const { centre, tunnel, tint } of hollows) pen.sprite(tunnel.wall, { ...centre, tint });
  for (const {
    centre: { x, y },
    furniture,
    tint,
  } of hollows) {
    if (furniture === 'dripstones') pen.sprite(furniture, { x, y: y - HALF - 4, tint });
    if (furniture === 'crystals') pen.sprite(furniture, { x: x + 14, y: y + HALF + 2, tint });
  }
}

export function paintFurniture(pen: CommonPen, shot: Shot): void {
  for (const { centre, furniture, tint } of hollowsInView(shot)) {
    if (furniture === 'ladder' || furniture === 'timbers')
      pen.sprite(furniture, { ...centre, tint });
    if (furniture === 'mushrooms')
      pen.sprite(furniture, { x: centre.x - 12, y: centre.y + HALF + 2, tint });
  }
}
