import type { Colour } from '@/art/palette';

/** The colours that only the underground has. */
export const minerals = {
  clay: '#D8A05E',
  coal: '#45404A',
  copper: '#E8803A',
  copperRock: '#7A4630',
  verdigris: '#6FC0AA',
  malachite: '#2F8A5F',
  paleMalachite: '#8FD0A0',
  darkMalachite: '#1B5540',
  silver: '#EEF2EC',
  slate: '#4F709B',
  brightGold: '#F9DC5C',
  granite: '#A09B92',
  iron: '#59606A',
  ice: '#CDE8E8',
  amethyst: '#A578B5',
  ruby: '#D2452F',
} as const satisfies Record<string, Colour>;
