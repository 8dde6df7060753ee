import { range } from '@/core/collections';
import { hashText } from '@/core/hash';
import { seededRandom } from '@/core/random';
import type { Day } from '@/core/time/calendar';
import { RULES_VERSION, STARTING_MONEY } from '../../content/balance';
import { CARD_FAMILIES, type CardId } from '../../content/cards/catalog';
import { difficultyAt } from '../../content/difficulties';
import { HEROES } from '../../content/heroes';
import type { HeroId } from '../../content/ids';
import { sampleOf } from '../copies';
import { heroOf, LONGEST_SEED, type Mode, type Run, type Setup } from './state';

/** What the rest of the kingdom adds to a run. */
export interface Bonuses {
  /** How many starting cards are upgraded. The daily seed ignores it. */
  readonly upgrades?: number;
  /** One of the hero's `findableCards`. */
  readonly extraCard?: CardId;
}

export interface RunOptions {
  readonly hero: HeroId;
  readonly mode?: Mode;
  readonly difficulty?: number;
  /** Any text. Left out, it is drawn. */
  readonly seed?: string | undefined;
  /** Today's date, to play the daily seed. */
  readonly day?: Day | undefined;
  readonly bonuses?: Bonuses | undefined;
}

const KEPT_OF_LONG_SEED = 48;

const dailySeed = (day: Day): string => `day-${day}`;

/** A long seed keeps its beginning and a hash of the whole, so it still gives its own map. */
const shortened = (seed: string): string =>
  seed.length <= LONGEST_SEED
    ? seed
    : `${seed.slice(0, KEPT_OF_LONG_SEED).replace(/\p{Surrogate}$/u, '')}~${hashText(seed).toString(36)}`;

export function setupOf({
  hero,
  mode = 'tale',
  difficulty = 0,
  seed = '',
  day,
  bonuses,
}: RunOptions): Setup {
  const { deck } = HEROES[hero];
  return {
    rules: RULES_VERSION,
    hero,
    mode,
    difficulty,
    seed: day === undefined ? shortened(seed) : dailySeed(day),
    day: day ?? null,
    deck: [...deck],
    upgrades: day === undefined ? Math.min(deck.length, bonuses?.upgrades ?? 0) : 0,
    extraCard: bonuses?.extraCard ?? null,
  };
}

export function beginRun(setup: Setup): Run {
  const { hp, relic } = HEROES[heroOf({ setup })];
  const random = seededRandom(setup.seed, 'curses');
  const samples = [
    ...setup.deck.map((template, index) => sampleOf(template, index < setup.upgrades)),
    ...(setup.extraCard === null ? [] : [sampleOf(setup.extraCard)]),
    ...range(difficultyAt(setup.difficulty).startingCurses).map(() =>
      sampleOf(random.pick(CARD_FAMILIES.curse)),
    ),
  ];
  return {
    setup,
    land: 0,
    path: [],
    hp,
    maxHp: hp,
    money: STARTING_MONEY,
    deck: samples.map((sample, id) => ({ ...sample, id })),
    nextCopyId: samples.length,
    relics: [relic],
    eventsMet: [],
    removals: 0,
    bossDefeats: 0,
    tally: { fights: 0, elites: 0, bosses: 0, defeats: 0, seconds: 0, parries: 0 },
    stage: { kind: 'map' },
    log: '',
  };
}
