import { type Colour, palette } from '@/art/palette';
import type { Point } from '@/core/geometry';
import { type Frame, sway } from '@/stage/scene';
import { type Placement, IDENTITY, within } from '@/stage/sprites/placement';
import type { LureId, RodId } from '../content/gear';
import type { BoatId, BobberId } from '../content/skins';
import { shadeOf } from './light';
import type { TacklePen } from './pens';
import { rodCurve } from './rod';
import type { Shot } from './shot';

export interface Outfit {
  readonly boat: BoatId;
  readonly bobber: BobberId;
  readonly rod: RodId;
  readonly lure: LureId;
  readonly lantern: boolean;
}

const BOAT_SCALE = 0.92;
const SEAT = { x: -20, y: -4 };
const SHOULDER = { x: 4, y: -62 };
const FIST = { x: 44, y: 0 };
const LANTERN = { x: 72, y: -64 };

const ROD_COLOURS: Readonly<Record<RodId, Colour>> = {
  hazel: palette.lightWood,
  birch: palette.cream,
  oak: palette.darkWood,
  sadko: palette.gold,
};

const pointIn = (...placements: readonly Placement[]): Point => placements.reduce(within, IDENTITY);

function paintRod(pen: TacklePen, curve: readonly Point[], colour: Colour): void {
  const thirds = [curve.slice(0, 5), curve.slice(4, 9), curve.slice(8)];
  thirds.forEach((part, index) => pen.line(part, 7.4 - index * 1.3, palette.ink));
  thirds.forEach((part, index) => pen.line(part, 4.2 - index * 1.1, colour));
}

/** Paints the boat and the fisherman, and answers with where the rod's tip is. */
export function paintAngler(pen: TacklePen, { ambient }: Frame, shot: Shot, outfit: Outfit): Point {
  const { rod, light, cast } = shot;
  const boat = { ...shot.boat, scale: BOAT_SCALE };
  const body = { ...SEAT, turn: rod.lean, stretch: 1 + 0.008 * sway(ambient, 3.2) };
  const cranking = cast.phase === 'reel' && cast.holding ? 3 * sway(cast.age, 0.28) : 0;
  const arm = { ...SHOULDER, turn: 52 + rod.angle * 0.62 + cranking };
  const curve = rodCurve(pointIn(boat, body, arm, FIST), rod);
  const isLit = outfit.lantern && light.night > 0;
  const tint = shadeOf(light, outfit.lantern ? 0.25 : 0.7);

  if (isLit) {
    const opacity = light.night * (0.62 + 0.05 * sway(ambient, 0.9));
    const { x, y } = pointIn(boat, LANTERN);
    pen.sprite('glow', { x, y: y + 16, scale: 2.8, tint: palette.gold, opacity });
  }
  pen.group({ ...boat, tint }, () => {
    pen.sprite('fisherman', body);
    if (outfit.lantern) {
      const post = [
        { x: LANTERN.x - 20, y: -8 },
        { x: LANTERN.x - 18, y: LANTERN.y + 4 },
        { x: LANTERN.x - 11, y: LANTERN.y - 4 },
        LANTERN,
      ];
      pen.line(post, 3, palette.ink);
      pen.sprite('lantern', { ...LANTERN, turn: -boat.turn * 2, tint: '#FFFFFF' });
    }
    pen.sprite(outfit.boat);
  });
  paintRod(pen, curve, ROD_COLOURS[outfit.rod]);
  pen.group({ ...boat, tint }, () => pen.group(body, () => pen.sprite('arm', arm)));
  return curve.at(-1) ?? boat;
}
