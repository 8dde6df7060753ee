import { izba, IZBA_CHIMNEY } from '@/art/buildings/izba';
import { type Drawing, oval, shadow, standing } from '@/art/kit';
import type { Colour } from '@/art/palette';
import { sized } from '../sized';

const SCALE = 0.66;

export const COTTAGE_CHIMNEY = { x: IZBA_CHIMNEY.x * SCALE, y: IZBA_CHIMNEY.y * SCALE };

export const cottage = (roof: Colour, shutters: Colour): Drawing =>
  sized(SCALE, standing(170, 122, 9), () => shadow(oval(4, 1, 80, 7)) + izba({ roof, shutters }));
