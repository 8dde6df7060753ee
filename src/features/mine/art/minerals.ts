import type { Colour } from '@/art/palette';

/** The colours that only the underground has. */
export const minerals = {
  clay: '#D8A05E',
  coal: '#56566A',
  copper: '#F08C42',
  copperRock: '#94553A',
  verdigris: '#6FC0AA',
  malachite: '#38966A',
  paleMalachite: '#8FD0A0',
  darkMalachite: '#1B5540',
  silver: '#EEF2EC',
  slate: '#4F709B',
  brightGold: '#F9DC5C',
  granite: '#B3AC9E',
  iron: '#59606A',
  ice: '#CDE8E8',
  amethyst: '#A578B5',
  ruby: '#D2452F',
} as const satisfies Record<string, Colour>;
