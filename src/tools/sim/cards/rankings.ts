import { sum } from '@/core/collections';
import { type HeroId, LAND_IDS } from '@/features/cards/content/ids';
import { findableCards } from '@/features/cards/rules/run/offers';
import { shareOf } from '../statistics';
import type { RunStory } from './runs';

const SHOWN = 4;
const FEWEST_RUNS = 8;

export interface CardStanding {
  readonly id: string;
  /** Of the times it was offered. */
  readonly picked: number;
  /** Runs that carried it to the first boss, and the share of them that beat all three. */
  readonly runs: number;
  readonly won: number;
}

export const beatAll = ({ bosses }: RunStory): boolean => bosses === LAND_IDS.length;

export function standingsOf(hero: HeroId, stories: readonly RunStory[]): CardStanding[] {
  return findableCards(hero).map((id) => {
    const times = (list: 'offered' | 'picked'): number =>
      sum(stories.map((story) => story[list].filter((card) => card === id).length));
    const carriers = stories.filter(({ carried }) => carried.includes(id));
    return {
      id,
      picked: times('picked') / Math.max(1, times('offered')),
      runs: carriers.length,
      won: shareOf(carriers, beatAll),
    };
  });
}

export function rankingLines(hero: HeroId, standings: readonly CardStanding[]): string[] {
  const ends = (key: 'picked' | 'won', cards: readonly CardStanding[]): string[] => {
    const ranked = cards
      .toSorted((one, other) => other[key] - one[key])
      .map((card) => `${card.id} ${Math.round(card[key] * 100)}%`);
    return [
      `  ${key} most: ${ranked.slice(0, SHOWN).join(', ')}`,
      `  ${key} least: ${ranked.toReversed().slice(0, SHOWN).join(', ')}`,
    ];
  };
  return [
    hero,
    ...ends('picked', standings),
    ...ends(
      'won',
      standings.filter(({ runs }) => runs >= FEWEST_RUNS),
    ),
  ];
}
