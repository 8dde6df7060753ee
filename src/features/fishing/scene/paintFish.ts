import { type Colour, palette } from '@/art/palette';
import { range } from '@/core/collections';
import { lerp, toRadians } from '@/core/geometry';
import { scatter } from '@/core/scatter';
import { type Frame, type Pen, sway } from '@/stage/scene';
import { GLOW_COLOURS, VARIANT_COLOURS } from '../art/colours';
import type { WaterId } from '../content/waters';
import { isFlight } from '../rules/cast/moves';
import type { Fight } from '../rules/cast/state';
import type { FishId } from '../rules/fish';
import { DRAWN_LENGTH, lengthOf } from './layout';
import { type Light, shadeOf } from './light';
import type { TacklePen } from './pens';
import { shoalIn } from './shoal';
import type { Shot } from './shot';
import type { Swimmer } from './swimmer';

/** A wave runs from the head to the tail, and grows on its way. */
const swimming =
  (stroke: number, reach: number) =>
  (share: number): number =>
    reach * (1 - share) ** 1.6 * sway(stroke, 1, share * 0.9);

const shadeFor = (species: FishId, light: Light, depth: number): Colour | undefined =>
  GLOW_COLOURS[species] ? undefined : shadeOf(light, depth);

const THINNEST_TURN = 0.18;

function paintSwimmer(pen: Pen<string>, swimmer: Swimmer, { light, cast }: Shot): void {
  const { fish, x, y, facing, pitch, effort, stroke } = swimmer;
  const width = Math.max(THINNEST_TURN, Math.abs(facing));
  const told = cast.phase === 'reel' && isFlight(cast.fight?.tell ?? null);
  const wash = told
    ? { colour: palette.cinnabar, share: 0.22 }
    : { colour: VARIANT_COLOURS[fish.variant], share: fish.variant === 'plain' ? 0 : 0.35 };
  const scale = (lengthOf(fish) / DRAWN_LENGTH) * width;
  const tint = shadeFor(fish.species, light, 0.3);
  const placement = {
    x,
    y,
    scale,
    stretch: 1 / width,
    flip: facing < 0,
    turn: pitch * facing,
    tint,
    wash,
  };
  pen.bent(fish.species, placement, swimming(stroke, lerp(4, 14, effort)));
}

export function paintFish(pen: Pen<string>, frame: Frame, shot: Shot, water: WaterId): void {
  const opacity = 1 - 0.8 * shot.focus;
  for (const { species, x, y, length, facing, stroke } of shoalIn(water, frame)) {
    const tint = shadeFor(species, shot.light, 0.75);
    pen.bent(
      species,
      { x, y, scale: length / DRAWN_LENGTH, flip: facing < 0, tint, opacity },
      swimming(stroke, 5),
    );
  }
  if (shot.swimmer) paintSwimmer(pen, shot.swimmer, shot);
}

/** Under the fish: the light that the swamp's give off at night. */
export function paintGlows(pen: TacklePen, frame: Frame, shot: Shot, water: WaterId): void {
  const { light, swimmer, focus } = shot;
  if (light.night === 0) return;
  const passers = shoalIn(water, frame).map((passer) => ({ ...passer, strength: 1 - 0.8 * focus }));
  const hooked = swimmer
    ? [{ ...swimmer, ...swimmer.fish, length: lengthOf(swimmer.fish), strength: 1 }]
    : [];
  for (const { species, x, y, length, strength, stroke } of [...passers, ...hooked]) {
    const tint = GLOW_COLOURS[species];
    const opacity = light.night * strength * (0.68 + 0.14 * sway(stroke, 3));
    if (tint) pen.sprite('glow', { x, y, scale: length / 38, stretch: 0.7, tint, opacity });
  }
}

const STAMINA_BAR = { width: 46, height: 5 };

function paintStamina(pen: TacklePen, { x, y, fish }: Swimmer, { stamina }: Fight): void {
  const { width, height } = STAMINA_BAR;
  const bar = { x: x - width / 2, y: y + lengthOf(fish) * 0.3 + 14, width, height };
  pen.box(
    { x: bar.x - 1.5, y: bar.y - 1.5, width: width + 3, height: height + 3 },
    palette.ink,
    0.8,
  );
  pen.box({ ...bar, width: width * stamina }, palette.gold);
}

/** Chevrons ahead of the fish: red where it is about to bolt, cream where it is about to rush. */
function paintTell(pen: TacklePen, swimmer: Swimmer, fight: Fight): void {
  const move = fight.tell ?? fight.move;
  if (move === 'swim' || fight.move === 'leap') return;
  const { x, y, facing, pitch, fish } = swimmer;
  const colour = isFlight(move) ? palette.cinnabar : palette.cream;
  pen.group(
    { x, y: y - lengthOf(fish) * 0.3 - 18, flip: facing < 0, turn: pitch * Math.sign(facing) },
    () => {
      for (const index of range(3)) {
        const tip = 13 * (index - 1) + 3 * sway(fight.seconds, 0.3);
        const chevron = [
          { x: tip - 8, y: -9 },
          { x: tip, y: 0 },
          { x: tip - 8, y: 9 },
        ];
        pen.line(chevron, 7.5, isFlight(move) ? palette.cream : palette.ink);
        pen.line(chevron, 4.5, colour);
      }
    },
  );
}

function paintWake(pen: TacklePen, { x, y, facing, pitch, effort, stroke, fish }: Swimmer): void {
  if (y < 10) return;
  for (const index of range(6)) {
    const age = (stroke * 0.3 + scatter(index)) % 1;
    const behind = lengthOf(fish) * 0.4 + age * 46 * effort;
    pen.sprite('bubble', {
      x: x - Math.cos(toRadians(pitch)) * behind * facing,
      y: Math.max(
        6,
        y - Math.sin(toRadians(pitch)) * behind - age * 26 + 20 * (scatter(index, 1) - 0.5),
      ),
      scale: 0.45 + 0.5 * scatter(index, 2),
      opacity: effort * (1 - age),
    });
  }
}

/** Over the fish: its wake, the glint of special scales, and what it is about to do. */
export function paintFishSigns(pen: TacklePen, { swimmer, cast }: Shot): void {
  if (!swimmer) return;
  const { fish, x, y, stroke } = swimmer;
  paintWake(pen, swimmer);
  for (const index of range(fish.variant === 'plain' ? 0 : 4)) {
    const spot = {
      x: x + (scatter(index, 1) - 0.5) * lengthOf(fish),
      y: y + (scatter(index, 2) - 0.5) * 44,
    };
    pen.sprite('sparkle', { ...spot, scale: Math.max(0, sway(stroke, 3, index / 4)) });
  }
  if (cast.phase !== 'reel' || !cast.fight) return;
  if (y > 0) paintStamina(pen, swimmer, cast.fight);
  paintTell(pen, swimmer, cast.fight);
}
