import { centred, type Drawing, place, type Svg } from '@/art/kit';
import { type Finned, finned } from './finned';

/** Every creature fits the same length, so that its weight alone decides its size on screen. */
export const FIGURE_LENGTH = 136;

/** `drop` moves the art down, to centre one that is taller above its spine than below. */
export const figure = (height: number, draw: () => Svg, drop = 0): Drawing => ({
  bounds: centred(FIGURE_LENGTH, height),
  draw: () => place({ y: drop }, draw()),
});

export const finnedFigure = (fish: Finned & { readonly height: number }): Drawing =>
  figure(fish.height, () => finned(fish));
