import type { Size } from '@/core/geometry';
import type { Composition } from './composition';
import { landscape } from './landscape';
import { portrait } from './portrait';

export const compositionFor = ({ width, height }: Size): Composition =>
  width < height ? portrait : landscape;
