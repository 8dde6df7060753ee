import { type Colour, mix, palette } from '@/art/palette';
import { range } from '@/core/collections';
import { between, clamp01, type Point } from '@/core/geometry';
import { arc, easeOut, type Frame, overshoot, sway } from '@/stage/scene';
import { CASTING } from '../content/casting';
import { REELING } from '../content/reeling';
import type { Fight } from '../rules/cast/state';
import { hookSpot } from './layout';
import type { Outfit } from './paintAngler';
import type { TacklePen } from './pens';
import type { Shot } from './shot';
import { mouthOf, nibbleAt } from './swimmer';

interface Rig {
  readonly pen: TacklePen;
  readonly frame: Frame;
  readonly shot: Shot;
  readonly outfit: Outfit;
  readonly tip: Point;
}

const KNOTS = 16;
export const SINKING_SECONDS = 0.7;

/** A line between two points that hangs by `sag`, and hums from side to side by `hum`. */
const strung = (from: Point, to: Point, sag: number, hum = 0): Point[] =>
  range(KNOTS + 1).map((knot) => {
    const share = knot / KNOTS;
    const { x, y } = between(from, to, share);
    return { x: x - sag * 0.6 * arc(share) + hum * sway(share, 2 / 3), y: y + sag * arc(share) };
  });

const inAir = ({ light }: Shot): Colour => mix(palette.ink, palette.cream, light.night);

function paintTerminal(
  { pen, shot, outfit, tip }: Rig,
  bobber: Point,
  hook: Point,
  sag: number,
): void {
  pen.line(strung(tip, bobber, sag), 1.1, inAir(shot));
  pen.line([bobber, hook], 1.1, hook.y > 0 ? palette.cream : inAir(shot));
  if (outfit.bobber === 'neon')
    pen.sprite('glow', { ...bobber, tint: '#7DFFB0', opacity: 0.3 + 0.6 * shot.light.night });
  pen.sprite(outfit.lure, { ...hook, turn: 8 * sway(shot.cast.age, 1.3) });
  pen.sprite(outfit.bobber, bobber);
}

function paintDangling(rig: Rig): void {
  const { tip, frame } = rig;
  const swing = 4 * sway(frame.ambient, 2.1);
  paintTerminal(
    rig,
    { x: tip.x + swing, y: tip.y + 38 },
    { x: tip.x + swing * 1.7, y: tip.y + 62 },
    0,
  );
}

function paintFlying(rig: Rig): void {
  const { cast } = rig.shot;
  const share = clamp01(cast.age / CASTING.flight);
  const { x, y } = between(rig.tip, { x: hookSpot(rig.frame.view, cast.power).x, y: 0 }, share);
  const bobber = { x, y: y - (50 + 70 * cast.power) * arc(share) };
  paintTerminal(rig, bobber, { x: x + 16 * arc(share), y: bobber.y + 14 }, -16 * arc(share));
}

function paintFloating(rig: Rig): void {
  const { pen, frame, shot } = rig;
  const { phase, age, visitor, power } = shot.cast;
  const spot = hookSpot(frame.view, power);
  const nibble = phase === 'approach' && visitor ? nibbleAt(visitor, age) : 0;
  const dip =
    phase === 'bite' ? 20 + 3 * sway(age, 0.14) : 6 * nibble + 1.5 * sway(frame.ambient, 1.9);
  const sunk = easeOut(clamp01(shot.sinceSplash / SINKING_SECONDS));
  paintTerminal(
    rig,
    { x: spot.x, y: dip },
    { x: spot.x, y: 14 + (spot.y - 14) * sunk + dip * 0.6 },
    phase === 'bite' ? 0 : 14,
  );
  if (phase !== 'bite') return;
  pen.sprite('alert', {
    x: Math.min(spot.x, frame.view.width - 42),
    y: -52,
    scale: 1.3 * overshoot(clamp01(0.3 + age / 0.16)),
  });
}

function lineColour({ tension }: Fight): Colour {
  if (tension >= REELING.red) return '#F0482C';
  return mix(palette.cream, palette.gold, clamp01((tension - 0.45) / (REELING.red - 0.55)));
}

function paintTaut({ pen, frame, shot, outfit, tip }: Rig, mouth: Point, fight: Fight): void {
  const { tension, strain, seconds } = fight;
  const sag = 46 * clamp01(1 - tension / 0.4) ** 2;
  const hum = frame.reducedMotion ? 0 : (tension ** 3 * 1.6 + strain * 3.5) * sway(seconds, 0.07);
  const line = strung(tip, mouth, sag, hum);
  const width = 1.2 + 1.4 * tension * (1 - strain * 0.7);
  pen.line(line, width + 1.3, palette.ink, 0.75);
  pen.line(line, width, shot.cast.phase === 'reel' ? lineColour(fight) : palette.cream);
  const wet = line.findIndex(({ y }) => y > 0);
  const [above, below] = [line[wet - 1], line[wet]];
  if (!above || !below) return;
  const entry = between(above, below, above.y / (above.y - below.y));
  const spread = (seconds * 2) % 1;
  pen.sprite('ripple', { ...entry, scale: 0.3 + spread * 0.6, opacity: 1 - spread });
  pen.sprite(outfit.bobber, { ...entry, y: entry.y + 8 * tension, turn: -30 * tension });
}

/** After a snap the loose end flies up and curls. */
function paintSnapped({ pen, shot, tip }: Rig): void {
  const { age } = shot.cast;
  const end = { x: tip.x + 26 * sway(age, 0.6), y: tip.y + 60 - 110 * Math.exp(-3 * age) };
  pen.line(strung(tip, end, 6, 9 * Math.exp(-2 * age)), 1.1, inAir(shot));
}

export function paintLine(rig: Rig): void {
  const { cast, swimmer } = rig.shot;
  const { phase, fight, loss } = cast;
  if (phase === 'idle' || phase === 'charge') return paintDangling(rig);
  if (phase === 'cast') return paintFlying(rig);
  if (!fight || !swimmer) return paintFloating(rig);
  if (phase !== 'lost') return paintTaut(rig, mouthOf(swimmer), fight);
  return loss === 'slack' ? paintDangling(rig) : paintSnapped(rig);
}
