import type { Sheet } from '@/art/kit';
import { fishPicture } from '../../art/fishPicture';
import { effects } from '../../art/tackle/effects';
import type { Fish } from '../../rules/fish';

export const spriteOf = ({ species, variant }: Fish): string => `${variant} ${species}`;

/** Only the kept fish are baked, each in its own variant. */
export const residentSheet = (residents: readonly Fish[]): Sheet => ({
  glow: effects.glow,
  ...Object.fromEntries(
    residents.map((fish) => [spriteOf(fish), fishPicture(fish.species, fish.variant)]),
  ),
});
