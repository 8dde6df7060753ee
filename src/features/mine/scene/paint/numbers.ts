import type { Colour } from '@/art/palette';
import { DIGITS } from '../../art/commonSheet';
import type { CommonPen } from './shot';

const DIGIT_WIDTH = 7.6;
/** A roundel holds this many digits at their full size. */
const ROOM = 1.7;

/** Centred on the origin, and small enough for a roundel. */
export function paintNumber(pen: CommonPen, value: number, tint?: Colour): void {
  const text = String(value);
  const scale = Math.min(1.1, ROOM / text.length);
  for (let index = 0; index < text.length; index++) {
    const x = (index - (text.length - 1) / 2) * DIGIT_WIDTH * scale;
    pen.sprite(`digit:${DIGITS[Number(text[index])] ?? 0}`, { x, scale, tint });
  }
}
