import type { Svg } from '@/art/kit';
import { channelsOf, type Colour, mix } from '@/art/palette';

export const BANDIT_PURPLE: Colour = '#7A4687';
export const MAP_PAPER: Colour = '#E4DDA6';
export const DRAGON_RED: Colour = '#C4472A';

/** As if left out in the rain: every colour becomes a warm grey of its own lightness. */
export const greyed = (art: Svg): Svg =>
  art.replaceAll(/"(#[\da-f]{6})"/gi, (_, colour: Colour) => {
    const [red, green, blue] = channelsOf(colour);
    return `"${mix('#4A453F', '#EBE7DD', (0.3 * red + 0.59 * green + 0.11 * blue) / 255)}"`;
  });
