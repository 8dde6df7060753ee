import type { Colour } from '@/art/palette';
import { lerp, type Point } from '@/core/geometry';
import type { Pen } from './pen';

/** Particles thrown from one point: chips, sparks, spray. */
export interface Burst<Name extends string> {
  readonly sprites: readonly Name[];
  readonly count: number;
  readonly seconds: number;
  /** World units a second, for the fastest of them. */
  readonly speed: number;
  /** World units a second, each second. Below zero they rise. */
  readonly gravity: number;
  /** Degrees of the fan that they fly in, about straight up. */
  readonly spread?: number;
  readonly scale?: number;
  readonly tint?: Colour;
}

/** Evenly scattered shares that are the same in every frame, so a particle needs no state. */
const scatter = (index: number, irrational: number): number => (index * irrational) % 1;

/** Draws the burst as it is `age` seconds after it began. */
export function paintBurst<Name extends string>(
  pen: Pen<Name>,
  burst: Burst<Name>,
  origin: Point,
  age: number,
): void {
  if (age < 0 || age >= burst.seconds) return;
  const { sprites, spread = 360, scale = 1, gravity, tint } = burst;
  const faded = (age / burst.seconds) ** 3;
  const salt = Math.abs(origin.x + origin.y * 3);
  for (let index = 0; index < burst.count; index++) {
    const name = sprites[index % sprites.length];
    const angle = ((scatter(index + salt, 0.618) - 0.5) * spread * Math.PI) / 180;
    const vigour = lerp(0.4, 1, scatter(index + salt, 0.755));
    const distance = burst.speed * vigour * age;
    if (!name) continue;
    pen.sprite(name, {
      x: origin.x + Math.sin(angle) * distance,
      y: origin.y - Math.cos(angle) * distance + (gravity * age ** 2) / 2,
      turn: angle * age * 300,
      scale: scale * (1.4 - vigour * 0.6),
      opacity: 1 - faded,
      tint,
    });
  }
}
