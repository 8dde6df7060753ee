import { range } from '@/core/collections';
import { centreOf, clamp, clamp01 } from '@/core/geometry';
import { arc, type Burst, easeOut, overshoot, paintBurst, type Pen, sway } from '@/stage/scene';
import type { EffectName } from '../art/effects';
import { type Actor, facingOf, isGone, type PlayingCue } from './actor';
import type { Cue } from './cues';

type EffectPen = Pen<EffectName>;

/** Bursts last one "second" here, which is the whole of their cue. */
const BURSTS = {
  wound: { sprites: ['chip', 'spark'], count: 10, seconds: 1, speed: 150, gravity: 220 },
  sparks: { sprites: ['spark'], count: 9, seconds: 1, speed: 130, gravity: 60 },
  dust: { sprites: ['smoke'], count: 7, seconds: 1, speed: 90, gravity: -30, spread: 200 },
  wisps: { sprites: ['smoke'], count: 4, seconds: 1, speed: 50, gravity: -70, scale: 0.7 },
} satisfies Record<string, Burst<EffectName>>;

const MIDDLE = { x: 0, y: 0 };
const HEAVY_BLOW = 20;

const fadeOut = (share: number): number => clamp01(3 - 3 * share);

const popUp = (pen: EffectPen, name: EffectName, x: number, share: number): void =>
  pen.sprite(name, { x, scale: overshoot(clamp01(share * 3.5)), opacity: fadeOut(share) });

/** A few of one thing that float up (−1) or sink (1) over a fighter. */
function drift(
  pen: EffectPen,
  names: readonly EffectName[],
  direction: number,
  share: number,
): void {
  for (const index of range(6)) {
    const own = clamp01(share * 1.5 - ((index * 5) % 6) * 0.1);
    const y = direction * (own - 0.5) * 110;
    pen.sprite(names[index % names.length] ?? 'spark', {
      x: (index - 2.5) * 22,
      y,
      scale: 1.2,
      opacity: clamp01(arc(own) * 2),
    });
  }
}

function wound(pen: EffectPen, amount: number, facing: number, share: number): void {
  const weight = 0.7 + 0.6 * clamp01(amount / HEAVY_BLOW);
  const opacity = clamp01(2 - 3 * share);
  pen.sprite('impact', {
    x: facing * 14,
    scale: weight * easeOut(clamp01(share * 5)),
    turn: share * 30,
    opacity,
  });
  pen.sprite('slash', { flip: facing > 0, scale: weight * (0.7 + share), opacity });
  paintBurst(pen, BURSTS.wound, MIDDLE, share);
}

function dizzy(pen: EffectPen, y: number, share: number): void {
  for (const index of range(4)) {
    const [across, depth] = [sway(share, 0.6, index / 4), sway(share, 0.6, index / 4 + 0.25)];
    pen.sprite('star', {
      x: across * 44,
      y: y + depth * 11,
      scale: 1 + depth * 0.25,
      opacity: fadeOut(share),
    });
  }
}

interface Moment {
  readonly share: number;
  readonly facing: number;
  /** From the fighter's middle to its feet. */
  readonly halfHeight: number;
}

function paintMark(pen: EffectPen, cue: Cue, { share, facing, halfHeight }: Moment): void {
  switch (cue.type) {
    case 'lunge':
      return pen.sprite('smoke', {
        x: -facing * 40 * share,
        y: halfHeight - 10,
        scale: share,
        opacity: arc(share),
      });
    case 'cast':
      return pen.sprite('runes', {
        turn: share * 120,
        scale: 0.8 + easeOut(share),
        opacity: clamp01(arc(share) * 1.6),
      });
    case 'hit':
      if (cue.amount > 0) return wound(pen, cue.amount, facing, share);
      popUp(pen, 'shield', facing * 40, share);
      return paintBurst(pen, BURSTS.sparks, { x: facing * 60, y: 0 }, share);
    case 'block':
      return popUp(pen, 'shield', facing * 30, share);
    case 'heal':
      return drift(pen, ['leaf', 'blossom'], -1, share);
    case 'effect':
      return cue.harmful ? drift(pen, ['bane'], 1, share) : drift(pen, ['boon'], -1, share);
    case 'stagger':
      return dizzy(pen, 24 - halfHeight, share);
    case 'parry':
      paintBurst(pen, BURSTS.sparks, { x: facing * 50, y: 0 }, share);
      return popUp(pen, 'clash', facing * 50, share);
    case 'fall':
      return paintBurst(pen, BURSTS.dust, { x: 0, y: halfHeight - 12 }, share * 2 - 1);
    case 'fizzle':
      return paintBurst(pen, BURSTS.wisps, MIDDLE, share);
  }
}

/** With reduced motion a mark is held at this share of its run, and only fades. */
const HELD_SHARE = 0.35;

export function paintCue(
  pen: EffectPen,
  actor: Actor,
  { effect, share }: PlayingCue,
  reducedMotion: boolean,
): void {
  const { area } = actor.stand;
  const scale = clamp(actor.stand.scale, 0.5, 1.2);
  pen.group({ ...centreOf(area), scale, opacity: reducedMotion ? fadeOut(share) : 1 }, () =>
    paintMark(pen, effect, {
      share: reducedMotion ? HELD_SHARE : share,
      facing: facingOf(actor),
      halfHeight: area.height / 2 / scale,
    }),
  );
}

/** A shadow, a target's ring, or a stone where someone fell. */
export function paintFooting(
  pen: EffectPen,
  actor: Actor,
  playing: readonly PlayingCue[],
  seconds: number,
): void {
  const { feet, area, scale } = actor.stand;
  const middle = { x: centreOf(area).x, y: feet.y - 2 * scale };
  if (isGone(actor, playing))
    return pen.sprite('grave', { ...middle, scale: Math.max(scale, 0.6) });
  if (actor.targeted)
    pen.sprite('ring', { ...middle, scale: (area.width / 160) * (1 + 0.04 * sway(seconds, 1.1)) });
  pen.sprite('shadow', { ...middle, scale: area.width / 125, stretch: 0.8 });
}
